// The README's servers, as they are printed there, between a site and a visitor on this machine.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { withChromium } from '@x/test-support/chromium';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { needsChromium } from '@x/test-support/needs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const scratch = scratchFolder();
const listening = [];

const PAGE = { 'content-type': 'text/html; charset=utf-8' };
const CHUNK = '<p>a'.padEnd(64 * 1024, 'a');

/** What the site has sent of its endless page. */
let endless = { chunks: 0, isClosed: false };
let failHalfway = () => {};

function sendGzipped(reply, text, headers) {
  const body = gzipSync(text);
  const encoding = { 'content-encoding': 'gzip', 'content-length': body.length };
  reply.writeHead(200, { ...headers, ...encoding }).end(body);
}

const ROUTES = {
  '/': (reply) =>
    sendGzipped(reply, '<link rel=stylesheet href=/style.css><h1>Thé</h1><img>', {
      ...PAGE,
      etag: '"1"',
      'set-cookie': ['a=1', 'b=2'],
    }),
  '/style.css': (reply) => sendGzipped(reply, 'h1{width:7px}', { 'content-type': 'text/css' }),
  '/down': (reply) => reply.destroy(),
  '/half': (reply) => {
    reply.writeHead(200, PAGE).write('<img>');
    failHalfway = () => reply.destroy();
  },
  '/endless': (reply) => {
    const state = { chunks: 0, isClosed: false };
    endless = state;
    function* chunks() {
      for (; ; state.chunks++) yield CHUNK;
    }
    pipeline(chunks, reply.writeHead(200, PAGE)).catch(() => {
      state.isClosed = true;
    });
  },
};

async function start(server) {
  const started = server.listen(0, '127.0.0.1');
  listening.push(started);
  await once(started, 'listening');
  return `http://127.0.0.1:${started.address().port}`;
}

async function serverUnder(heading) {
  const [, code] = /```js\n(.*?)```/s.exec(readme.slice(readme.indexOf(`### ${heading}`)));
  const express = pathToFileURL(createRequire(import.meta.url).resolve('express'));
  const name = `${heading.replace(/\W/g, '')}.mjs`;
  const source = code
    .replace('@x/html-rewriter', new URL('../dist/index.js', import.meta.url).href)
    .replace("'express'", `'${express}'`);
  return (await import(join(writeFiles(scratch, { [name]: source }), name))).server;
}

beforeAll(async () => {
  const site = createServer(({ url }, reply) => (ROUTES[url] ?? ROUTES['/down'])(reply));
  vi.stubEnv('ORIGIN', await start(site));
});

afterAll(() => {
  for (const server of listening) server.close().closeAllConnections();
});

describe.each(['`node:http`', 'Express'])('the server for %s', (heading) => {
  let proxy = '';
  beforeAll(async () => {
    proxy = await start(await serverUnder(heading));
  });

  test('rewrites a gzipped page, and keeps its cookies', async () => {
    const response = await fetch(proxy);
    expect(await response.text()).toContain('<h1>Thé</h1><img loading="lazy">');
    const { headers } = response;
    expect([headers.get('etag'), headers.getSetCookie()]).toEqual([null, ['a=1', 'b=2']]);
  });

  test('shows that page in Chromium', async (context) => {
    needsChromium(context);
    const shown = await withChromium(async (tab) => {
      await tab.route(`${proxy}/**`, (route) => route.continue());
      await tab.goto(proxy);
      return tab.evaluate(() => {
        const { textContent, offsetWidth } = document.querySelector('h1');
        return [textContent, offsetWidth, document.images[0].loading];
      });
    });
    expect(shown).toEqual(['Thé', 7, 'lazy']);
  });

  test('answers 502 for a site that does not answer', async () => {
    expect((await fetch(`${proxy}/down`)).status).toBe(502);
  });

  test('cuts the connection when the site fails halfway, and goes on serving', async () => {
    const reader = (await fetch(`${proxy}/half`)).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('<img loading="lazy">');
    failHalfway();
    await expect(reader.read()).rejects.toThrow('terminated');
    expect((await fetch(proxy)).status).toBe(200);
  });

  test('stops reading for a visitor who does not read, and hangs up when they leave', async () => {
    const [response] = await once(get(`${proxy}/endless`), 'response');
    // The buffers of the two connections fill first.
    for (let before = -1; endless.chunks !== before && endless.chunks < 1000; ) {
      before = endless.chunks;
      await setTimeout(300);
    }
    expect(endless.chunks).toBeLessThan(1000);
    expect(endless.isClosed).toBe(false);
    response.destroy();
    await expect.poll(() => endless.isClosed, { timeout: 10_000 }).toBe(true);
  });
});
