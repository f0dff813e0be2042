import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { needsFolder } from '@x/test-support/needs';
import { sharedPath } from '@x/test-support/shared';
import { expect, test } from 'vitest';
import { decodeHtml, getCharset, HtmlDecoderStream } from '../src/index.js';
import { bytes } from './support.js';

/** As a browser submits text: with a reference for each character that the encoding lacks. */
const encode = (text, encoding) =>
  Buffer.concat(
    getCharset(encoding)
      .encode(text)
      .map((piece) => (typeof piece === 'number' ? Buffer.from(`&#${piece};`) : piece)),
  );

const SCRIPT = `<script>${'if (the && other) { return then(that); } '.repeat(500)}</script>`;

const TEXTS = [
  ['windows-1252', '<b>€70</b> to <b>€100</b><button>×</button>'],
  [
    'windows-1252',
    'Le café de la gare est fermé pendant les fêtes, et l’été nous déjeunons dehors.',
  ],
  ['windows-1252', 'Für die Äpfel ist es noch zu früh, aber die „Birnen“ sind schon süß.'],
  ['windows-1250', 'Příští týden se na zahradě budou sklízet švestky, protože už jsou zralé.'],
  [
    'windows-1251',
    'Весной в нашем саду цветут яблони, а осенью мы собираем урожай и варим варенье.',
  ],
  ['KOI8-R', 'Весной в нашем саду цветут яблони, а осенью мы собираем урожай и варим варенье.'],
  ['Shift_JIS', '春になると庭のりんごの木に白い花が咲き、秋には家族みんなで実を収穫します。'],
  ['EUC-JP', '春になると庭のりんごの木に白い花が咲き、秋には家族みんなで実を収穫します。'],
  ['ISO-2022-JP', '春になると庭のりんごの木に白い花が咲きます。'],
  [
    'gb18030',
    '春天到了，我们家的苹果树开了白色的花，到了秋天大家一起来收果子，这是一年中最好的时候。',
  ],
  [
    'Big5',
    '春天到了，我們家的蘋果樹開了白色的花，到了秋天大家一起來收果子，這是一年中最好的時候。',
  ],
  [
    'EUC-KR',
    '봄이 되면 정원의 사과나무에 하얀 꽃이 피고, 가을에는 가족이 모두 함께 사과를 수확합니다.',
  ],
];

test.each(TEXTS)('%s is detected, whatever markup is around it: %s', async (encoding, words) => {
  const text = `${SCRIPT}<p class="a">${words}</p>${SCRIPT}`;
  const page = encode(text, encoding);
  expect(decodeHtml(page)).toEqual({ text, encoding, reason: 'detected', hasInvalidBytes: false });

  const chunks = Array.from({ length: page.length / 777 + 1 }, (_, index) =>
    page.subarray(index * 777, (index + 1) * 777),
  );
  let streamed = '';
  const decoder = new HtmlDecoderStream();
  for await (const piece of ReadableStream.from(chunks).pipeThrough(decoder)) streamed += piece;
  expect([streamed, decoder.encoding, decoder.reason]).toEqual([text, encoding, 'detected']);
});

test.each([
  ['cut at the end', 'Gr\xc3\xbc\xc3\x9fe \xc3', 'Grüße \ufffd'],
  ['cut in its only letter past ASCII', 'caf\xc3', 'caf\ufffd'],
  ['cut in its only quotation mark', 'It\xe2\x80... more', 'It\ufffd... more'],
  ['cut in a teaser', '\xe6\x97\xa5\xe6\x9c... more', '日\ufffd... more'],
  ['with a stray byte', 'caf\xc3\xa9 \xa9 2020', 'café \ufffd 2020'],
])('UTF-8 %s stays UTF-8', (_, page, text) => {
  expect(decodeHtml(bytes(page))).toEqual({
    text,
    encoding: 'UTF-8',
    reason: 'default',
    hasInvalidBytes: true,
  });
});

test.each([
  '<p>caf\xe9',
  '<p>\xa9 2020 Hillside Orchard',
  '<p>\xa310',
  '<p>It\x92s here',
  '<p>M\xfcller',
  '<p>Un caf\xe9 tr\xe8s sucr\xe9',
  '<p>ma\xf1ana',
  '<p>Tea \xb7 Notes',
  '<h1>\x93Quote\x94</h1>',
])('a few Western characters are read as that: %j', (page) => {
  expect(decodeHtml(bytes(page)).encoding).toBe('windows-1252');
});

test('defaultEncoding outranks the guess, even if it is UTF-8', () => {
  const page = encode(TEXTS[5][1], 'Shift_JIS');
  for (const encoding of ['GBK', 'UTF-8']) {
    expect(decodeHtml(page, { defaultEncoding: encoding })).toMatchObject({
      encoding,
      reason: 'default',
    });
  }
});

test('the colours of a terminal are not taken for Japanese', () => {
  expect(decodeHtml(bytes('<pre>\x1b[31mred\x1b(B\x1b[m')).encoding).toBe('UTF-8');
});

const LEGACY = {
  cz: 'windows-1250',
  jp: 'Shift_JIS',
  kr: 'EUC-KR',
  lt: 'windows-1257',
  ru: 'windows-1251',
  tr: 'windows-1254',
};

test("news pages in their country's old encoding are read right with no declaration", (context) => {
  needsFolder('extraction')(context);
  const read = (path) => gunzipSync(readFileSync(sharedPath('extraction/news', path)));
  const labels = `${read('labels.jsonl.gz')}`.trim().split('\n').map(JSON.parse);
  const misread = labels.filter(({ id, country }) => {
    const encoding = LEGACY[country] ?? 'windows-1252';
    const { text } = decodeHtml(read(`pages/${id}.html.gz`));
    const page = encode(text.replace(/<meta[^>]*charset[^>]*>|^<\?xml[^>]*>/gi, ''), encoding);
    return decodeHtml(page).text !== decodeHtml(page, { encoding }).text;
  });
  expect(labels).toHaveLength(123);
  expect(misread.map(({ site }) => site)).toEqual([]);
});
