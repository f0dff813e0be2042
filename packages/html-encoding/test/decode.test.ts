import { expect, test } from 'vitest';
import { decodeHtml, decodeResponse } from '../src/index.js';
import { bytes } from './support.js';

const decode = (page, options) => decodeHtml(bytes(page), options);
const filler = `<p>${'.'.repeat(3000)}</p>`;

test('a byte order mark comes first, then the label, the page and the default', () => {
  const page = '<meta charset=gbk>';
  const options = { encoding: 'sjis', defaultEncoding: 'latin1' };
  expect(decode(`\xef\xbb\xbf${page}`, options)).toEqual({
    text: page,
    encoding: 'UTF-8',
    reason: 'bom',
    hasInvalidBytes: false,
  });
  expect(decode(page, options)).toMatchObject({ encoding: 'Shift_JIS', reason: 'label' });
  expect(decode(page, { defaultEncoding: 'latin1' })).toMatchObject({
    encoding: 'GBK',
    reason: 'meta',
  });
  expect(decode('\x80', { defaultEncoding: 'latin1' })).toMatchObject({
    text: '€',
    reason: 'default',
  });
  expect(decode('')).toMatchObject({ text: '', encoding: 'UTF-8', reason: 'default' });
});

test('reads UTF-16 by its mark, and drops only the first mark', () => {
  expect(decode('\xff\xfe\xff\xfea\0')).toMatchObject({ text: '\ufeffa', encoding: 'UTF-16LE' });
  expect(decode('\xfe\xff\0a')).toMatchObject({ text: 'a', encoding: 'UTF-16BE' });
});

test.each([
  ['<META CHARSET=" GB2312 ">', 'GBK'],
  ['<meta/charset=gbk>', 'GBK'],
  ['<meta name="a>b" id=\'<\' charset=gbk>', 'GBK'],
  ['<meta content="text/html; Charset = \'big5\'" http-equiv=Content-Type>', 'Big5'],
  ['<meta http-equiv="content-type" content="charset;charset=euc-kr;x">', 'EUC-KR'],
  ['<meta charset=nonsense><meta charset=gbk><meta charset=big5>', 'GBK'],
  ['<meta name=description content="all about charset"><meta charset=gbk>', 'GBK'],
  ['<script>"<meta charset=big5>"</script><meta charset=gbk>', 'GBK'],
  ['<meta charset=utf-16>', 'UTF-8'],
  ['<meta charset=x-user-defined>', 'windows-1252'],
  ['<meta content="charset=gbk">', 'KOI8-R'],
  ['<meta http-equiv=content-type content="charset=\'gbk">', 'KOI8-R'],
  ['<meta http-equiv=content-type content="text/html; charset=">', 'KOI8-R'],
  ['<!-- <meta charset=gbk> -->', 'KOI8-R'],
  ['<a title="<meta charset=gbk>" charset=gbk>', 'KOI8-R'],
])('%s gives %s, early or late', (markup, encoding) => {
  for (const page of [markup, filler + markup, filler + markup + filler]) {
    expect(decode(page, { defaultEncoding: 'koi8-r' }).encoding).toBe(encoding);
  }
});

test('a declaration counts wherever it straddles the first 1,024 bytes', () => {
  for (let length = 995; length < 1030; length++) {
    const page = `${' '.repeat(length)}<meta charset=iso-8859-15>\xa4`;
    expect(decode(page).text.at(-1)).toBe('€');
  }
});

test('a declaration inside a script counts only where the prescan sees it', () => {
  const script = '<script>"<meta charset=gbk>"</script>';
  expect(decode(script).encoding).toBe('GBK');
  expect(decode(filler + script).encoding).toBe('UTF-8');
});

test.each([
  ['<?xml version="1.0" encoding="windows-1251"?>', 'windows-1251'],
  ["<?xml version='1.0'\r\n  encoding\t= 'Latin1' standalone='no' ?>", 'windows-1252'],
  ['<?xmlencoding="gbk">', 'GBK'],
  ['<?xml encoding="utf-16"?>', 'UTF-8'],
  ['<?xml encoding="gbk"?><meta charset=big5>', 'Big5'],
  [`<?xml encoding="gbk"?>${filler}<meta charset=big5>`, 'Big5'],
  ['<?xml encoding="gbk"?><meta charset=nonsense>', 'GBK'],
  ['<?xml version="1.0"?><p encoding="gbk">', null],
  [' <?xml encoding="gbk"?>', null],
  ['<?XML encoding="gbk"?>', null],
  ['<?xml ENCODING="gbk"?>', null],
  ['<?xml encoding=gbk?>', null],
  ['<?xml encoding=" gbk"?>', null],
  ['<?xml encoding="gbk\'?>', null],
  ['<?xml encodings encoding="gbk"?>', null],
  ['<?xml encoding="nonsense"?>', null],
  ['<?xml encoding="gbk"', null],
])('the XML declaration of %j gives %s', (page, encoding) => {
  expect(decode(page, { defaultEncoding: 'koi8-r' })).toMatchObject(
    encoding ? { encoding, reason: 'meta' } : { encoding: 'KOI8-R', reason: 'default' },
  );
});

test('an XML declaration shows UTF-16 that has no mark', () => {
  const text = '<?xml version="1.0"?><meta charset=gbk>é';
  const page = Buffer.from(text, 'utf16le');
  expect(decodeHtml(page)).toMatchObject({ text, encoding: 'UTF-16LE', reason: 'meta' });
  expect(decodeHtml(page.swap16())).toMatchObject({ text, encoding: 'UTF-16BE' });
  expect(decodeHtml(page, { encoding: 'gbk' }).encoding).toBe('GBK');
});

test.each([
  ['text/html; charset=gbk', 'GBK'],
  ['TEXT/HTML;CHARSET="g\\bk" ; x', 'GBK'],
  ['text/html; charset=gbk; charset=utf-8', 'GBK'],
  ['text/html; x="a,b; charset=utf-8"; charset=gbk', 'GBK'],
  ['text/html; charset=utf-16', 'UTF-16LE'],
  ['text/html; charset=iso-2022-kr', 'replacement'],
  ['text/html; charset=utf-8, text/html; charset=gbk', 'GBK'],
  ['text/html; charset=gbk, text/html, */*, nonsense,', 'GBK'],
  ['text/plain; charset=gbk, text/html', null],
  ['text/html; charset=utf8mb4', null],
  ["text/html; charset='gbk'", null],
  ['text/html; charset=', null],
  ['charset=gbk', null],
  ['', null],
  [null, null],
])('the Content-Type %j gives %s', (contentType, encoding) => {
  expect(decode('<meta charset=big5>', { contentType })).toMatchObject(
    encoding ? { encoding, reason: 'label' } : { encoding: 'Big5', reason: 'meta' },
  );
});

test('a Content-Type may have long runs of whitespace', () => {
  const gap = ' \t'.repeat(500_000);
  const contentType = `text/html${gap};${gap}a=b${gap}c;charset="${gap}gbk"${gap}`;
  expect(decode('', { contentType }).encoding).toBe('GBK');
});

test('a byte order mark and the encoding option outrank the Content-Type', () => {
  const contentType = 'text/html; charset=gbk';
  expect(decode('\xef\xbb\xbf', { contentType }).encoding).toBe('UTF-8');
  expect(decode('', { contentType, encoding: 'big5' }).encoding).toBe('Big5');
});

test('a response is decoded by its header, unless the options say otherwise', async () => {
  const headers = { 'content-type': 'text/html; charset=gbk' };
  const read = (options) => decodeResponse(new Response(bytes('\xd6\xd0'), { headers }), options);
  expect(await read()).toMatchObject({ text: '中', reason: 'label' });
  expect(await read({ encoding: 'latin1' })).toMatchObject({ text: 'ÖÐ' });
  expect(await read({ contentType: null })).toMatchObject({ reason: 'detected' });
  expect(await decodeResponse(new Response(null))).toMatchObject({ text: '' });
});

test('a wrong argument leaves the body of a response unread', async () => {
  const response = new Response('a');
  await expect(decodeResponse(Promise.resolve(response))).rejects.toThrow('await the fetch');
  await expect(decodeResponse(response, 'gbk')).rejects.toThrow('as an object');
  await expect(decodeResponse(response, { encoding: 'utf-9' })).rejects.toThrow(RangeError);
  await expect(decodeResponse(response, { contentType: response.headers })).rejects.toThrow(
    'as a string',
  );
  expect(response.bodyUsed).toBe(false);
});

test('tells invalid bytes from a real U+FFFD', () => {
  expect(decode('\xef\xbf\xbd')).toMatchObject({ text: '\ufffd', hasInvalidBytes: false });
  expect(decode('caf\xe9', { encoding: 'utf-8' })).toMatchObject({
    text: 'caf\ufffd',
    hasInvalidBytes: true,
  });
});

test('a page that declares an encoding which browsers refuse is one U+FFFD', () => {
  expect(decode('<meta charset=iso-2022-kr>a')).toMatchObject({
    text: '\ufffd',
    hasInvalidBytes: true,
  });
});

test('takes an ArrayBuffer', () => {
  expect(decodeHtml(bytes('a').buffer).text).toBe('a');
});

test('names what is wrong with an argument', () => {
  expect(() => decodeHtml('<p>')).toThrow('A string is already decoded.');
  expect(() => decode('', 'gbk')).toThrow('as an object');
  expect(() => decode('\xff\xfe', { encoding: 'utf-9' })).toThrow('Unknown encoding "utf-9"');
  expect(() => decode('', { defaultEncoding: '' })).toThrow(RangeError);
  expect(() => decode('', { encoding: 8 })).toThrow(TypeError);
  expect(() => decode('', { encoding: 'hz-gb-2312' })).toThrow('Browsers refuse');
});
