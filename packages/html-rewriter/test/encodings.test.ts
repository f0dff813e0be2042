import { decodeHtml, getCharset } from '@x/html-encoding';
import { needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { makeSoup } from '@x/test-support/soup';
import { expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { rewriteBytes } from './support.js';

function encode(text, encoding) {
  if (!encoding.startsWith('utf-16')) return Buffer.concat(getCharset(encoding).encode(text));
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

const latin1 = (text) => Buffer.from(text, 'latin1');

/** Reads everything, and changes nothing. */
const onlooker = () =>
  new HTMLRewriter()
    .on('*', { element: (element) => [element.tagName, ...element.attributes] })
    .onDocument({ text: ({ text }) => text, comments: ({ text }) => text, doctype() {} });

test.each([
  ['utf-8', 'é😀'],
  ['windows-1252', 'é€'],
  ['koi8-r', 'чай'],
  ['shift_jis', '表ア'],
  ['euc-jp', '日本'],
  ['iso-2022-jp', '日本社'],
  ['gb18030', '茶😀'],
  ['big5', '功蓋'],
  ['euc-kr', '차'],
  ['utf-16le', 'é😀'],
  ['utf-16be', 'é😀'],
])('a page in %s is read and written in it, at any chunk size', async (encoding, word) => {
  const page = (title, link, text) =>
    `<title>${title}</title><meta charset=${encoding}><a title="${link}" id=${word}>${text}</a>`;
  const rewriter = new HTMLRewriter()
    .on('title', { element: (title) => title.prepend(word).append(word) })
    .on(`#${word}`, { element: (a) => a.setAttribute('title', a.getAttribute('id').repeat(2)) })
    .on('a', { text: (piece) => piece.after(piece.text) });
  const bytes = encode(page(word, 'x', word), encoding);
  for (const size of [1, 2, 5, 1000]) {
    const { text } = decodeHtml(await rewriteBytes(rewriter, bytes, size));
    expect(text).toBe(page(word.repeat(3), word.repeat(2), word.repeat(2)));
  }
});

test('a byte order mark outranks the option, that the header, and that the page', async () => {
  const append = async (page, type, options?) => {
    const rewriter = new HTMLRewriter(options).onDocument({ end: (end) => end.append('é') });
    return (await rewriteBytes(rewriter, latin1(page), 1, type)).toString('latin1', page.length);
  };
  const meta = '<meta charset=macintosh>';
  expect(await append('', 'text/html')).toBe('\xc3\xa9');
  expect(await append(meta, 'text/html; charset=none')).toBe('\x8e');
  expect(await append(`<script>${' '.repeat(2000)}</script>${meta}`, '')).toBe('\x8e');
  expect(await append('<?xml version="1.0" encoding="latin1"?>', '')).toBe('\xe9');
  expect(await append(meta, 'text/html; charset=latin1')).toBe('\xe9');
  expect(await append(meta, 'text/html; charset=latin1', { encoding: 'koi8-r' })).toBe('&#233;');
  expect(await append(`\xef\xbb\xbf${meta}`, '', { encoding: 'koi8-r' })).toBe('\xc3\xa9');
});

test('a character that the encoding lacks is refused in a script, wherever the declaration is', async () => {
  const rewriter = new HTMLRewriter().on('script', { element: (script) => script.append('😀') });
  for (const size of [1, 1000]) {
    const result = rewriteBytes(rewriter, latin1('<script></script><meta charset=latin1>'), size);
    await expect(result).rejects.toThrow('windows-1252 has no 😀');
  }
});

test('invalid bytes stay, also in a tag that is edited', async () => {
  const rewriter = new HTMLRewriter().on('a', { element: (a) => a.setAttribute('c', 'd') });
  const result = await rewriteBytes(rewriter, latin1('\xff<a b="\xc3"\xe2=\x80>\xf0\x9f'), 3);
  expect(result.toString('latin1')).toBe('\xff<a b="\xc3"\xe2=\x80 c="d">\xf0\x9f');
});

test('any bytes come out as they went in, in any encoding', async () => {
  const odd = [
    '\x1b$B',
    '\x1b(B',
    '\x1b(J',
    '\x1b',
    '\x81',
    '\xd8',
    '\xff',
    '\xe2\x82',
    '\0',
    '\\',
  ];
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed);
    const soup = makeSoup(random).input.replace(/./g, (c) =>
      random.chance(0.05) ? random.pick(odd) : c,
    );
    const encoding = random.pick(['none', 'utf-8', 'gbk', 'iso-2022-jp', 'utf-16le', 'utf-16be']);
    const bytes = latin1(soup);
    const type = `text/html;charset=${encoding}`;
    const result = await rewriteBytes(onlooker(), bytes, random.between(1, 40), type);
    expect(result.toString('latin1'), type).toBe(bytes.toString('latin1'));
  }
});

test('so do the saved pages, at any chunk size', async (context) => {
  needsShared(context);
  for (const [index, { name, html }] of loadPages().entries()) {
    const bytes = Buffer.from(html);
    const rewriter = index % 2 === 0 ? new HTMLRewriter() : onlooker();
    for (const size of [bytes.length < 50_000 ? 7 : 509, 16_384, bytes.length]) {
      expect((await rewriteBytes(rewriter, bytes, size)).equals(bytes), name).toBe(true);
    }
  }
});

test.each([
  ['shift_jis', '春になると庭のりんごの木に白い花が咲き、秋には家族みんなで実を収穫します。'],
  ['windows-1252', 'Le café de la gare est fermé pendant les fêtes.'],
  ['utf-8', 'Le café de la gare est fermé pendant les fêtes.'],
])('a page in %s that names no encoding is read and written in it', async (encoding, words) => {
  const page = (text) => `<h1>${text}</h1>${' '.repeat(2000)}<p>${words}</p>`;
  const rewriter = new HTMLRewriter().on('h1', { element: (h1) => h1.append(words) });
  for (const size of [1, 7, 5000]) {
    const result = await rewriteBytes(rewriter, encode(page(''), encoding), size, 'text/html');
    expect(result).toEqual(encode(page(words), encoding));
  }
});
