import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { encode, encodedLength, encodeInto, sets } from '../src/index.js';
import { nginxPath, startNginx, startRecorder } from './nginx-server.js';

/** Every byte but NUL, which nginx refuses in a path. */
const sample = Buffer.from(Array.from({ length: 255 }, (_, index) => index + 1));
const requested = encode(sample, sets.all);

let folder: string;
let nginx: Awaited<ReturnType<typeof startNginx>>;
let recorder: Awaited<ReturnType<typeof startRecorder>>;

/** Our bytes, one character for each. */
function ours(source, set) {
  const target = Buffer.alloc(encodedLength(source, set));
  encodeInto(source, target, set);
  return target.toString('latin1');
}

beforeAll(async () => {
  if (!nginxPath) return undefined;
  folder = mkdtempSync(join(tmpdir(), 'tagsift-nginx-'));
  recorder = await startRecorder();
  const upstream = `127.0.0.1:${recorder.port}`;
  nginx = await startNginx(
    folder,
    `location /uri/ { proxy_pass http://${upstream}/; }
     location /args/ { rewrite (?s)^/args/(.*) /?v=$1 break; proxy_pass http://${upstream}; }
     location /index/ { root .; autoindex on; }
     location /refresh/ { msie_refresh on; return 302 http://site.test$uri; }
     location /key/ { set $memcached_key $uri; memcached_pass ${upstream}; }`,
  );
  return async () => {
    await nginx.stop();
    await recorder.stop();
    rmSync(folder, { recursive: true });
  };
});

beforeEach(({ skip }) => {
  if (!nginxPath) skip('nginx was not found (put nginx on PATH, or set TAGSIFT_NGINX to it)');
});

test('nginxUri is what proxy_pass sends on', async () => {
  await nginx.get(`/uri/${requested}`);
  expect(recorder.lines.pop()).toMatch(`GET /${ours(sample, sets.nginxUri)} HTTP/1.`);
});

test('nginxArgs is what a rewrite puts in the query', async () => {
  await nginx.get(`/args/${requested}`);
  expect(recorder.lines.pop()).toMatch(`GET /?v=${ours(sample, sets.nginxArgs)} HTTP/1.`);
});

test('nginxUriComponent is what autoindex links to', async () => {
  const name = Buffer.from(sample.filter((byte) => byte !== '/'.charCodeAt(0)));
  mkdirSync(join(folder, 'index'));
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/index/`), name]), '');
  expect(await nginx.get('/index/')).toContain(`<a href="${ours(name, sets.nginxUriComponent)}">`);
});

test('nginxRefresh is what msie_refresh writes', async () => {
  const response = await nginx.get(`/refresh/${requested}`, 'Mozilla/4.0 (compatible; MSIE 6.0;)');
  expect(response).toContain(`URL=http://site.test/refresh/${ours(sample, sets.nginxRefresh)}">`);
});

test('nginxMemcached is the key that memcached_pass asks for', async () => {
  await nginx.get(`/key/${requested}`);
  expect(recorder.lines.pop()).toBe(`get /key/${ours(sample, sets.nginxMemcached)}`);
});
