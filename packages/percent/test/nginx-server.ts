import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { findProgram } from '@x/test-support/programs';

/** Debian keeps nginx in a folder that is only on root's PATH. */
export const nginxPath = findProgram('TAGSIFT_NGINX', ['nginx', '/usr/sbin/nginx']);

/** A loopback server that notes the first line of each request, one character for each byte. */
export async function startRecorder() {
  const lines: string[] = [];
  const server = createServer((socket) => {
    let received = '';
    socket.setEncoding('latin1').on('data', (data) => {
      received += data;
      const isMemcached = received.startsWith('get ');
      if (!received.endsWith(isMemcached ? '\r\n' : '\r\n\r\n')) return;
      lines.push(received.slice(0, received.indexOf('\r\n')));
      socket.end(isMemcached ? 'END\r\n' : 'HTTP/1.0 204 No Content\r\n\r\n');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, lines, stop: () => new Promise((resolve) => server.close(resolve)) };
}

/** Starts nginx on a free loopback port, with all of its files in `folder`. */
export async function startNginx(folder: string, locations: string) {
  const spare = await startRecorder();
  await spare.stop();
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `
    daemon off;
    master_process off;
    error_log stderr notice;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${temporaryPaths.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen 127.0.0.1:${spare.port}; ${locations} }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);

  const child = spawn(nginxPath as string, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const closed = once(child, 'close');
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (data) => {
      log += data;
      // It names its event method once its port is open.
      if (log.includes('event method')) resolve(null);
    });
    closed.then(() => reject(new Error(`nginx did not start:\n${log}`)), reject);
  });

  return {
    /** The whole response, one character for each byte. */
    async get(path: string, userAgent = 'tagsift'): Promise<string> {
      const socket = connect(spare.port, '127.0.0.1').setEncoding('latin1');
      socket.write(`GET ${path} HTTP/1.0\r\nUser-Agent: ${userAgent}\r\n\r\n`);
      return (await socket.toArray()).join('');
    },
    async stop(): Promise<void> {
      child.kill();
      await closed;
    },
  };
}
