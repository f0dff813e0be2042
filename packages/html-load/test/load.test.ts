import { deflateSync, gzipSync } from 'node:zlib';
import { LimitError, parse, serialize } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { load, loadResponse, NotHtmlError, readSource } from '../src/index.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const codes = ({ notices }) => notices.map(({ code }) => code);
const html = (input, options?) => serialize(load(input, options).document);
const body = (input, options?) => /<body>(.*)<\/body>/s.exec(html(input, options))[1];

test('gives the tree of parse, with the URL and the encoding', () => {
  const page = load(latin1('<meta charset=latin1><p>caf\xe9'), { url: new URL('HTTP://A.test') });
  expect(page).toEqual({
    document: parse('<meta charset=latin1><p>café'),
    url: 'http://a.test/',
    encoding: 'windows-1252',
    notices: [],
  });
  expect(load('<p>a')).toMatchObject({ url: null, encoding: null });
  expect(html(new TextEncoder().encode('<p>é').buffer)).toContain('<p>é</p>');
});

test('a byte order mark that was left in a string is no text', () => {
  expect(load('\ufeff<!DOCTYPE html><title>a</title>')).toEqual(
    load('<!DOCTYPE html><title>a</title>'),
  );
});

test('says when the encoding is a guess, or does not fit', () => {
  expect(codes(load(latin1('<p>Le caf\xe9 de la gare')))).toEqual(['detected-encoding']);
  expect(codes(load(latin1('<meta charset=utf-8>caf\xe9')))).toEqual(['invalid-bytes']);
});

describe('XHTML', () => {
  const START = '<html xmlns="http://www.w3.org/1999/xhtml">';

  test.each([
    [`${START}<head><script src="a.js"/></head><body><p>a</p></body>`, '<p>a</p>'],
    [`${START}<script src="a.js"/><script>b()</script><p>a</p>`, '<p>a</p>'],
    ['<?xml version="1.0"?><html><title/><p>a</p>', '<p>a</p>'],
    ['<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" ""><b/>a', '<b></b>a'],
    [`${START}<div><div/>a</div>b`, '<div><div></div>a</div>b'],
    [`${START}<p><i title="a > b"/>c</p>`, '<p><i title="a &gt; b"></i>c</p>'],
    [`${START}<p><![CDATA[a<b]]></p>`, '<p>a&lt;b</p>'],
  ])('is read as that where HTML would lose something: %s', (page, expected) => {
    expect(body(page)).toBe(expected);
    expect(codes(load(page))).toEqual(['read-as-xhtml']);
  });

  test.each([
    `${START}<a href="/x"/>Shop</a>`,
    `${START}<script src="a.js"/></script><p><a href=/b/>b</a>`,
    `${START}<p>a<br/><img src="a"/><svg><path/><title/><![CDATA[b]]></svg><p/>c`,
    `${START}<script>//<![CDATA[\n"<div/>"\n//]]></script><!-- <b/> -->`,
    '<!DOCTYPE html><div/>a',
  ])('is read as a browser reads it elsewhere: %s', (page) => {
    expect(load(page)).toMatchObject({ document: parse(page), notices: [] });
  });

  test('keeps the text of a link that has an end tag, also if it is served as XHTML', () => {
    const contentType = 'application/xhtml+xml';
    expect(body('<a href="/x"/>Shop</a>', { contentType })).toBe('<a href="/x">Shop</a>');
  });

  test.each([
    '<ui:composition xmlns="http://www.w3.org/1999/xhtml"><p>Tea</p></ui:composition>',
    '<jsp:root><div>Tea</div></jsp:root>',
    '<select><option>Tea</option></select>',
  ])('may have any root: %s', (page) => {
    expect(body(`<?xml version="1.0"?>${page}`)).toBe(page);
  });

  test('is judged tag by tag, and keeps its source', () => {
    const page = `${START}<script src="a.js"/><p><a href="/x"/>Shop</a><a id="y"/>now`;
    expect(body(page)).toBe('<p><a href="/x">Shop</a><a id="y"></a>now</p>');
    expect(load(page).document.source).toBe(page);
  });

  test.each([
    [`${START}<title/><p>a`, { contentType: 'Text/HTML; charset=utf-8' }],
    [`${START}<title/><p>a`, { xhtml: false }],
    ['<title/><p>a', {}],
  ])(
    'only gets a notice if something outranks the page, or it does not say so (%#)',
    (page, options) => {
      expect(body(page, options)).toBe('');
      expect(codes(load(page, options))).toEqual(['looks-like-xhtml']);
    },
  );

  test.each([{ contentType: 'application/xhtml+xml' }, { xhtml: true }])(
    'is what %j says',
    (options) => {
      expect(body('<title/><p>a', options)).toBe('<p>a</p>');
      expect(codes(load('<title/><p>a', options))).toEqual([]);
    },
  );
});

describe('a mistake in a <noscript>', () => {
  test.each(['<iframe src="a"/>', '<IFRAME src="a">', '<img><style>'])(
    'does not swallow the page: %s',
    (inside) => {
      const page = `<body><noscript>${inside}</noscript><p>a</p>`;
      expect(serialize(load(page).document)).toMatch(/<!-- +--><\/noscript><p>a<\/p><\/body>/);
      expect(codes(load(page))).toEqual(['skipped-in-noscript']);
      expect(load(page, { scripting: false }).document).toEqual(parse(page));
    },
  );

  test('is skipped each time, and the other <noscript>s keep their markup', () => {
    const page = `<noscript><xmp>x</noscript><noscript><p>a</p><style>p{}</noscript><b>c</b>`;
    expect(readSource(page).markup).toBe(
      '<noscript><!   ></noscript><noscript><p>a</p><!       ></noscript><b>c</b>',
    );
    expect(load(page).document.source).toBe(page);
  });

  test.each([
    '<noscript><img alt="<iframe >"></noscript>a',
    '<noscript><iframe src="a"></iframe></noscript><p>a',
    '<script>"<noscript><iframe></noscript>"</script><noscript><img></noscript>',
    '<noscript><svg><title/></svg></noscript>a',
  ])('is not seen where there is none: %s', (page) => {
    expect(load(page)).toMatchObject({ document: parse(page), notices: [] });
  });
});

describe('rows without their table', () => {
  test.each([
    ['<tr><td>a<td>b', '<tr><td>a</td><td>b</td></tr>'],
    ['\n<!-- row --><TD>a</TD>', '\n<!-- row --><td>a</td>'],
    [
      '<thead><tr><th>a<tbody><tr><td>b',
      '<thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody>',
    ],
    ['<script>"<p>"</script><tr><td>a', '<script>"<p>"</script><tr><td>a</td></tr>'],
    [
      '<tr><td><table><td>a</table>',
      '<tr><td><table><tbody><tr><td>a</td></tr></tbody></table></td></tr>',
    ],
    ['<col><tr><td>a', '<colgroup><col></colgroup><tbody><tr><td>a</td></tr></tbody>'],
    ['<td>a</td></tr><tr><td>b', '<tr><td>a</td></tr><tr><td>b</td></tr>'],
    [
      '<tr><td>a<tfoot><td>b',
      '<tbody><tr><td>a</td></tr></tbody><tfoot><tr><td>b</td></tr></tfoot>',
    ],
    ['<p>1</p><td><table></table>', '<p>1</p><td><table></table></td>'],
    ['<title>Rows</title><tr><td>a', '<title>Rows</title><tr><td>a</td></tr>'],
    ['<p>1 found</p><tr><td>a</td></tr><p>End</p>', '<p>1 found</p><tr><td>a</td></tr><p>End</p>'],
    [`<!--${'.'.repeat(5000)}--><td>a`, `<!--${'.'.repeat(5000)}--><td>a</td>`],
  ])('are read as a fragment (%#)', (page, expected) => {
    expect(html(page)).toBe(expected);
    expect(codes(load(page))).toEqual(['read-as-fragment']);
  });

  test.each([
    '<!DOCTYPE html><tr><td>a',
    '<body><td>a',
    '<title>Tea</title><center><h1>Tea</h1><td>a</center>',
    '<template><tr><td>a</template>',
    '<p>a<table><tr><td>b',
    '<p>a<td>b</td><table><td>c</table>',
    '<!-- <tr> --><p title="<td>">a',
  ])('do not make a fragment of a page: %s', (page) => {
    expect(load(page)).toMatchObject({ document: parse(page), notices: [] });
  });

  test('leave a context that was asked for alone', () => {
    expect(html('<tr><td>a', { context: 'div' })).toBe('a');
  });
});

describe('what is not HTML', () => {
  const noise = deflateSync(Array.from({ length: 999 }, (_, n) => n ** 3).join());

  test.each([
    ['image', latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR')],
    ['image', latin1('\xff\xd8\xff\xe0\0\x10JFIF\0')],
    ['pdf', Buffer.from('%PDF-1.4\n1 0 obj <</Type /Catalog>>')],
    ['pdf', '%PDF-1.4\n1 0 obj'],
    ['archive', latin1('PK\x03\x04\x14\0')],
    ['archive', gzipSync('<body>')],
    ['binary', noise],
    ['utf-16', Buffer.from('<body>Hi', 'utf16le')],
    ['utf-16', Buffer.from('<body>Hi', 'utf16le').swap16()],
    [
      'feed',
      '<?xml version="1.0"?>\n<?xml-stylesheet href="a"?>\n<!-- a > b -->\n<rss version="2.0">',
    ],
    ['feed', '<feed xmlns="http://www.w3.org/2005/Atom"><title/>a'],
    ['feed', '<rdf:RDF>'],
    ['sitemap', Buffer.from('\ufeff<urlset><url><loc>/a</loc></url></urlset>')],
    ['xml', '<?xml version="1.0"?><!DOCTYPE catalog [<!ENTITY a "b">]><catalog>'],
    ['json', '[{"html": "<p class=\\"a\\">b"}]'],
    ['json', '["<p>a"]'],
    ['json', '{"html": "<p>a"}\r\n{"html": "<p>b"}\r\n'],
    ['xml', '<?xml version="1.0"?><export><![CDATA[<div>a</div>]]></export>'],
    ['mhtml', 'From: <Saved>\r\nContent-Type: multipart/related;\r\n\ttype="text/html"\r\n\r\n'],
    ['warc', 'WARC/1.1\r\nWARC-Type: warcinfo\r\n'],
    ['url', 'https://example.com/a'],
    ['text', 'a<b', { contentType: 'text/plain' }],
    ['json', '[1]', { contentType: 'application/ld+json' }],
  ])('is refused as %s, or read by force (%#)', (kind, input, options = {}) => {
    expect(() => load(input, options)).toThrow(NotHtmlError);
    expect(() => load(input, options)).toThrow(expect.objectContaining({ kind }));
    expect(codes(load(input, { ...options, force: true }))).toEqual(['not-html']);
  });

  test.each([
    [''],
    ['BMW <body>'],
    ['<body>\0\0\0\0\x08'],
    ['{{ title }}<p>a'],
    ['{"a": 1} is <b>JSON</b>'],
    ['{"a": 1}', { context: 'div' }],
    ['Note: this\n<pre>\nContent-Type: multipart/related'],
    ['<?xml version="1.0"?><svg/>'],
    ['<p>a', { contentType: 'text/plain' }],
    ['Hello <b>there</b>', { contentType: 'application/octet-stream' }],
    [Buffer.from('https://example.com/a')],
    [Buffer.from('<body>Hi', 'utf16le'), { encoding: 'utf-16le' }],
  ])('does not include %j', (input, options?) => {
    expect(load(input, options).notices).toEqual([]);
  });
});

test('readSource decides the same, and builds no tree', () => {
  expect(readSource(latin1('<tr><td>caf\xe9'), { encoding: 'latin1' })).toMatchObject({
    text: '<tr><td>café',
    encoding: 'windows-1252',
    xhtml: false,
    context: 'template',
  });
});

test.each([
  [() => load('', { base: 'https://a.test/' }), 'no option "base"'],
  [() => load('', { limits: { maxdepth: 1 } }), 'no limit "maxdepth"'],
  [() => load('', { url: '/docs/' }), 'must be absolute'],
  [() => load(new Response('')), 'not a Response'],
  [() => load(undefined), 'not undefined'],
])('a wrong argument gets a TypeError (%#)', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test('the limits of the input and of the parser hold', () => {
  expect(() => load('<p>ab', { limits: { maxInputSize: 4 } })).toThrow(LimitError);
  expect(() => load('<p><b><i>', { limits: { maxDepth: 3 } })).toThrow(LimitError);
});

describe('a response', () => {
  const respond = (content, type, status = 200) =>
    new Response(content, { status, headers: { 'content-type': type } });

  test('is decoded by its header, unless the options say otherwise', async () => {
    const read = (options?) =>
      loadResponse(respond(latin1('\xd6\xd0'), 'text/html;charset=gbk'), options);
    expect(await read()).toMatchObject({ encoding: 'GBK', url: null, notices: [] });
    expect(await read({ encoding: 'latin1', url: 'https://a.test/' })).toMatchObject({
      encoding: 'windows-1252',
      url: 'https://a.test/',
    });
  });

  test('that is an error page says so', async () => {
    expect(codes(await loadResponse(respond('<p>Gone', 'text/html', 404)))).toEqual([
      'http-status',
    ]);
    expect(codes(await loadResponse(new Response(null, { status: 204 })))).toEqual([]);
  });

  test('that never ends is given up at the limit', async () => {
    const endless = new ReadableStream({ pull: (output) => output.enqueue(new Uint8Array(1000)) });
    const loading = loadResponse(new Response(endless), { limits: { maxInputSize: 10_000 } });
    await expect(loading).rejects.toThrow(LimitError);
  });

  test('is left unread if the call is wrong', async () => {
    const response = respond('<p>a', 'text/html');
    await expect(loadResponse(response, { base: '' })).rejects.toThrow(TypeError);
    expect(response.bodyUsed).toBe(false);
    await expect(loadResponse(Promise.resolve(response))).rejects.toThrow('await the fetch');
  });
});
