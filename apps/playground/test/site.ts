import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { expect } from 'vitest';
import { unpack } from '../src/state/packing.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Serves the built page to this machine alone, and lends its URL. */
export async function withSite(use) {
  const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await use(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The fields that a tab's URL holds. */
export const shared = async (tab) =>
  unpack((await tab.evaluate(() => location.hash)).split('/')[1] ?? '');
export const untilSaved = (tab, fields) => eventually(() => shared(tab)).toMatchObject(fields);
