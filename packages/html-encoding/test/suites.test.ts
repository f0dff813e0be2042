import { readFileSync } from 'node:fs';
import { encode, sets } from '@x/percent';
import { needsShared } from '@x/test-support/needs';
import { listShared, readShared, sharedPath } from '@x/test-support/shared';
import { beforeEach, expect, test } from 'vitest';
import { decodeHtml, getCharset, HtmlDecoderStream } from '../src/index.js';

const options = { defaultEncoding: 'windows-1252' };

function sniffingCases() {
  return listShared('conformance/encoding', '.dat').flatMap((file) => {
    const text = readFileSync(sharedPath('conformance/encoding', file), 'latin1');
    return [...text.matchAll(/^#data\n(.*?)\n#encoding\n(\S+)/gms)].map((match, index) => ({
      name: `${file} ${index}`,
      bytes: Buffer.from(match[1], 'latin1'),
      encoding: match[2].toLowerCase(),
    }));
  });
}

async function decodeInChunks(bytes: Uint8Array, size: number) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  const stream = new HtmlDecoderStream(options);
  let text = '';
  for await (const piece of ReadableStream.from(chunks).pipeThrough(stream)) text += piece;
  const { encoding, reason, hasInvalidBytes } = stream;
  return { text, encoding, reason, hasInvalidBytes };
}

beforeEach(needsShared);

test('finds the encoding in all 82 html5lib cases, whole and streamed', async () => {
  const cases = sniffingCases();
  expect(cases).toHaveLength(82);
  for (const { name, bytes, encoding } of cases) {
    const whole = decodeHtml(bytes, options);
    expect.soft(whole.encoding.toLowerCase(), name).toBe(encoding);
    expect.soft(await decodeInChunks(bytes, 7), name).toEqual(whole);
  }
});

test('a stream decodes every saved page as decodeHtml does', async () => {
  for (const name of listShared('pages', '.html')) {
    const bytes = readFileSync(sharedPath('pages', name));
    expect(await decodeInChunks(bytes, 4093), name).toEqual(decodeHtml(bytes, options));
  }
});

test('percent-encodes all 7 web platform cases in each of their charsets', () => {
  const entries = JSON.parse(readShared('conformance/url/percent-encoding.json'));
  const cases = entries.filter((entry) => typeof entry !== 'string');
  expect(cases).toHaveLength(7);
  for (const { input, output } of cases) {
    for (const [label, expected] of Object.entries(output)) {
      expect(encode(input, sets.specialQuery, { charset: getCharset(label) }), label).toBe(
        expected,
      );
    }
  }
});
