// The docs' examples fetch from https://example.com/, and a local server for `examples/` answers.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from './support.js';

const PRELOAD = new URL('fixtures/local-fetch.mjs', import.meta.url);

/** Starts the server, and returns the arguments that make Node use it. */
export async function serveExamples() {
  const server = createServer((request, response) =>
    readFile(join(root, 'examples', new URL(request.url, 'http://localhost').pathname)).then(
      (page) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
      () => response.writeHead(404).end(),
    ),
  ).listen(0, '127.0.0.1');
  afterAll(() => server.close());
  await once(server, 'listening');
  return ['--import', `${PRELOAD}?port=${server.address().port}`];
}
