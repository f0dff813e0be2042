import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder outside the checkout, removed after the test file. Its path has a space, as many do. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tagsift test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes files, given by path, and returns the folder. A plain object is written as JSON. */
export function writeFiles(folder: string, files: Record<string, string | object>): string {
  for (const [path, content] of Object.entries(files)) {
    const isData = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isData ? content : JSON.stringify(content));
  }
  return folder;
}
