import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { page } from './support.js';

/** Keeps a result of every page, and prints the memory in use after each 100 MB. */
const RECIPE = `
  import { gzipSync } from 'node:zlib';
  import { extract } from '@x/html-extract';
  import { readWarc } from '@x/warc';

  const record = process.env.RECORD.replace('~', 'a'.repeat(100_000));
  async function* stream(member) {
    for (let count = 0; count < 3000; count++) yield member;
  }
  const [titles, memory] = [[], []];
  for await (const { bytes, url, contentType } of readWarc(stream(gzipSync(record)))) {
    if (titles.push([url, extract(bytes, { url, contentType }).title]) % 1000 > 0) continue;
    gc();
    await new Promise(setImmediate);
    gc();
    const { heapUsed, external } = process.memoryUsage();
    memory.push(heapUsed + external);
  }
  console.log(JSON.stringify({ last: titles.at(-1), growth: memory[2] - memory[0] }));`;

test('extracting each page of an archive takes constant memory', async () => {
  const filler = 'a'.repeat(100_000);
  const record = page('a', `<title>How to brew a pot of tea</title><!--${filler}--><p>Warm it.`);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--expose-gc', '--input-type=module', '--eval', RECIPE],
    { cwd: new URL('..', import.meta.url), env: { RECORD: `${record}`.replace(filler, '~') } },
  );
  const { last, growth } = JSON.parse(stdout);
  expect(last).toEqual(['https://a.example/a', 'How to brew a pot of tea']);
  expect(growth).toBeLessThan(10e6);
});
