import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeHtml, HtmlDecoderStream } from '../src/index.js';
import { awkwardBinary, bytes, encodings, settings } from './support.js';

const MEBIBYTE = 1024 * 1024;

async function decodeChunks(chunks, options) {
  const stream = new HtmlDecoderStream(options);
  let text = '';
  for await (const piece of ReadableStream.from(chunks).pipeThrough(stream)) text += piece;
  const { encoding, reason, hasInvalidBytes } = stream;
  return { text, encoding, reason, hasInvalidBytes };
}

function* cut(page, sizes) {
  for (let start = 0, turn = 0; start < page.length; turn++) {
    const end = start + sizes[turn % sizes.length];
    yield page.subarray(start, end);
    start = end;
  }
}

/** The first text that comes out while the stream is still open. */
async function firstText(page, options) {
  const stream = new HtmlDecoderStream(options);
  stream.writable.getWriter().write(bytes(page));
  return (await stream.readable.getReader().read()).value;
}

test('agrees with decodeHtml wherever the chunks are cut', async () => {
  const label = fc.constantFrom(...encodings);
  const declared = fc.constantFrom(...encodings, 'iso-2022-kr');
  const meta = declared.map((name) => `<meta charset=${name}>`);
  const page = fc.tuple(
    fc.constantFrom('', '', '', '', '\xef\xbb\xbf', '\xff\xfe', '\xfe\xff', '\xef'),
    fc.oneof(
      fc.constantFrom('', '', '', '<\0?\0x\0', '\0<\0?\0x'),
      declared.map((name) => `<?xml version="1.0" encoding="${name}"?>`),
    ),
    fc.array(
      fc.oneof(
        awkwardBinary,
        meta,
        meta.map((tag) => `<title>${tag}</title>`),
        fc.integer({ min: 980, max: 1030 }).map((length) => '.'.repeat(length)),
      ),
      { maxLength: 4 },
    ),
  );
  const options = fc.oneof(
    fc.constant(undefined),
    fc.record({ encoding: label }),
    fc.record({ defaultEncoding: label }),
    fc.record({ contentType: declared.map((name) => `text/html; charset=${name}`) }),
  );
  const sizes = fc.array(fc.constantFrom(0, 1, 1, 2, 3, 1000), { maxLength: 6 });
  const last = fc.constantFrom(1, 5, 500);
  await fc.assert(
    fc.asyncProperty(page, options, sizes, last, async (parts, options, sizes, last) => {
      const page = bytes(parts.flat().join(''));
      const streamed = await decodeChunks(cut(page, [...sizes, last]), options);
      expect(streamed).toEqual(decodeHtml(page, options));
    }),
    settings,
  );
});

test('a declaration counts if it ends within the first mebibyte', async () => {
  const meta = '<meta charset=gbk>';
  for (const [extra, encoding] of [
    [0, 'GBK'],
    [1, 'windows-1252'],
  ]) {
    const page = bytes(`${'caf\xe9 de la gare'.padEnd(MEBIBYTE - meta.length + extra)}${meta}.`);
    expect((await decodeChunks([page])).encoding).toBe(encoding);
    expect((await decodeChunks(cut(page, [50_000]))).encoding).toBe(encoding);
    expect(decodeHtml(page).encoding).toBe('GBK');
  }
});

test('passes text on as soon as it is settled', async () => {
  expect(await firstText('<meta charset=gbk>\xd6\xd0')).toBe('<meta charset=gbk>中');
  expect(await firstText('caf\xe9', { encoding: 'latin1' })).toBe('café');
  expect(await firstText('a'.repeat(1024))).toHaveLength(1024);
  expect(await firstText('\xc3\xa9'.repeat(MEBIBYTE / 2))).toHaveLength(MEBIBYTE / 2);
});

test('the writer may reuse its buffer', async () => {
  const stream = new HtmlDecoderStream({ defaultEncoding: 'latin1' });
  const first = stream.readable.getReader().read();
  const writer = stream.writable.getWriter();
  const buffer = Buffer.from([0xe9]);
  await writer.write(buffer);
  await writer.write(buffer.fill(0xe8));
  expect([stream.encoding, stream.reason]).toEqual([null, null]);
  await writer.close();
  expect((await first).value).toBe('éè');
});

test('refuses an unknown label at once, and strings when they come', async () => {
  expect(() => new HtmlDecoderStream({ encoding: 'utf-9' })).toThrow(RangeError);
  await expect(decodeChunks(['<p>'])).rejects.toThrow('already decoded');
});
