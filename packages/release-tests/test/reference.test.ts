import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@x/test-support/files';
import { expect, test } from 'vitest';
import { forUsers, root, run } from './support.js';

const scratch = scratchFolder();

test('the reference has every library, and fails for an export without a doc comment', async () => {
  await run(root, process.execPath, ['scripts/reference.mjs', scratch, '--skip-build']);
  const read = (path) => readFileSync(join(scratch, path), 'utf8').replaceAll('<wbr/>', '');
  for (const { name } of forUsers) expect(read('index.html')).toContain(name);
  expect(read('functions/_x_html-load.load.html')).toContain('Decodes and parses a page');
});
