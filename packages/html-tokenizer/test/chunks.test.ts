import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError, Tokenizer, TokenizerStream, tokenize } from '../src/index.js';

function eventsOf(chunks) {
  const events = [];
  const push = (event) => events.push(event);
  const handler = {
    onStartTag: push,
    onEndTag: push,
    onText: push,
    onComment: push,
    onDoctype: push,
    onProcessingInstruction: push,
  };
  const tokenizer = new Tokenizer(handler, { onError: push });
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return events;
}

test('tokens and errors are the same wherever the chunks are cut', () => {
  const pieces = [
    ...'<>/="\' -!?]\r\n\0&;#aB😀',
    '<a ',
    '</',
    '<!--',
    '-->',
    '&amp',
    '&#x41',
    '<svg>',
    '<![CDATA[',
    '<!DOCTYPE a ',
    'PUBLIC',
    '<script>',
    '</script',
    '<title>',
    '</title',
    '<?a',
  ];
  const inputs = fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' });
  const property = fc.property(inputs, fc.integer({ min: 1, max: 6 }), (input, size) => {
    const html = input.join('');
    const chunks = html.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
    expect(eventsOf(chunks.flatMap((chunk) => [chunk, '']))).toEqual(eventsOf([html]));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a token is delivered as soon as it is whole', () => {
  const names = [];
  new Tokenizer({ onStartTag: ({ tagName }) => names.push(tagName) }).write('<a><b');
  expect(names).toEqual(['a']);
});

test('an unfinished token may be as long as the limit, and no longer', () => {
  const tokenizer = new Tokenizer({}, { limits: { maxTokenLength: 6 } });
  tokenizer.write('a long text<a b="');
  expect(() => tokenizer.write('c')).toThrow(LimitError);
  expect(() => tokenizer.end()).toThrow(/after an exception/);
});

test('a stream gives the tokens of the whole text', async () => {
  const html = '<p a="b">c &amp; d</p>'.repeat(1000);
  const source = Readable.toWeb(Readable.from([html.slice(0, 7), html.slice(7)]));
  const tokens = [];
  for await (const token of source.pipeThrough(new TokenizerStream())) tokens.push(token);
  expect(tokens).toEqual(tokenize(html));
});

test('a stream reads no further ahead than its reader needs, even within a chunk', async () => {
  let errors = 0;
  const source = Readable.toWeb(Readable.from(['<a b b>'.repeat(100_000)]));
  const reader = source.pipeThrough(new TokenizerStream({ onError: () => errors++ })).getReader();
  await reader.read();
  await new Promise((resolve) => setImmediate(resolve));
  expect(errors).toBeGreaterThan(0);
  expect(errors).toBeLessThan(5000);
  await reader.cancel();
});

test('a stream of bytes fails with advice', async () => {
  const tokens = new Blob(['a']).stream().pipeThrough(new TokenizerStream());
  await expect(tokens.getReader().read()).rejects.toThrow(/@x\/html-encoding/);
});

test.each([
  ['a &am', 'p; b', ['a ', '& b']],
  ['a\r', '\nb<', ['a', '\nb', '<']],
  ['a\uD83D', '\uDE00', ['a', '😀']],
  ['<title>a&lt;</tit', 'les', ['a<', '</titles']],
  ['<script>&am<!--<script></scr', 'ipt></script>', ['&am<!--<script></scr', 'ipt>']],
  ['a</>&#3', '8;<b c="d', ['a', '&']],
])('flushText passes on what is settled of %j', (first, second, expected) => {
  const texts = [];
  const tokenizer = new Tokenizer({ onText: ({ text }) => texts.push(text) });
  for (const chunk of [first, second]) {
    tokenizer.write(chunk);
    tokenizer.flushText();
  }
  tokenizer.end();
  expect(texts).toEqual(expected);
});
