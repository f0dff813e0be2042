import { execFileSync } from 'node:child_process';
import { findProgram } from '@x/test-support/programs';
import { htmlResponse } from '@x/test-support/warc';
import { readWarc } from '@x/warc';

export const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

export const page = (name, body = `<p>${name}`, http = {}, warc = {}) =>
  htmlResponse(`https://a.example/${name}`, body, http, warc);

export async function* inChunks(bytes, size = 2 ** 16) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** All that comes of an archive. */
export async function read(bytes, options = {}, chunkSize = undefined) {
  const [pages, problems] = [[], []];
  const onProblem = (problem) => problems.push(problem);
  const archive = readWarc(inChunks(bytes, chunkSize), { onProblem, ...options });
  for await (const each of archive) pages.push(each);
  const texts = pages.map(({ bytes }) => Buffer.from(bytes).toString());
  return { pages, texts, problems, counts: archive.counts };
}

/** Compresses with the `zstd` command, or skips the test. */
export function needZstd({ skip }) {
  const program =
    findProgram('TAGSIFT_ZSTD', ['zstd']) ??
    skip('zstd was not found (put it on PATH, or set TAGSIFT_ZSTD to it)');
  return (input, ...flags) => execFileSync(program, ['-c', ...flags], { input });
}

/** A zstd frame of blocks that each repeat a letter. `header` follows the signature. */
export function zstdRuns(header, sizes) {
  const blocks = sizes.map((size, index) => {
    const block = Buffer.from('...a');
    block.writeUIntLE((size << 3) | 2 | Number(index === sizes.length - 1), 0, 3);
    return block;
  });
  return join([0x28, 0xb5, 0x2f, 0xfd], header, ...blocks);
}
