import { expect, test } from 'vitest';
import { parse } from '../src/index.js';
import { parseInChunks } from './support.js';

function errorsOf(html) {
  const errors = [];
  parse(html, { onError: (error) => errors.push(error) });
  const written = (span) => span && html.slice(span.start, span.end);
  return errors.map((error) => [error.code, error.message, written(error), written(error.related)]);
}

test.each([
  ['</div>', 'stray-end-tag', '</div> has no matching <div>', '</div>', null],
  [
    '\r\n\r<section id=a>',
    'unclosed-element',
    '<section> from line 3 is never closed',
    '',
    '<section id=a>',
  ],
  [
    '<div><span></div>',
    'unclosed-element',
    '<span> from line 1 is never closed before </div>',
    '</div>',
    '<span>',
  ],
  [
    '<div></body></html>',
    'unclosed-element',
    '<div> from line 1 is never closed before </body>',
    '</body>',
    '<div>',
  ],
  [
    '<b><p></b>',
    'misnested-formatting',
    '</b> comes while <p> from line 1 is still open',
    '</b>',
    '<p>',
  ],
  [
    '<form><div></form></div>',
    'misnested-form',
    '</form> comes while <div> from line 1 is still open',
    '</form>',
    '<div>',
  ],
  [
    '<form a><form b></form>',
    'nested-form',
    '<form> cannot be inside <form> from line 1',
    '<form b>',
    '<form a>',
  ],
  ['<a a><a b></a>', 'nested-link', '<a> cannot be inside <a> from line 1', '<a b>', '<a a>'],
  ['<h1><h2></h2>', 'nested-element', '<h2> cannot be inside <h1> from line 1', '<h2>', '<h1>'],
  [
    '<table>\r\n x</table>',
    'text-in-table',
    'text is in a <table> but outside its cells',
    'x',
    null,
  ],
  [
    '<table><br></table>',
    'tag-in-table',
    '<br> is in a <table> but outside its cells',
    '<br>',
    null,
  ],
  ['<table></div></table>', 'stray-end-tag', '</div> has no matching <div>', '</div>', null],
  ['<p><td>', 'misplaced-start-tag', '<td> is not allowed outside a <table>', '<td>', null],
  [
    '<frameset>x</frameset>',
    'misplaced-text',
    'text is not allowed in a page of frames',
    'x',
    null,
  ],
  [
    '<svg><br>',
    'html-in-foreign-content',
    '<br> is HTML, and cannot be inside <svg>',
    '<br>',
    null,
  ],
  ['<image>', 'image-tag', '<image> is not an HTML element, and is read as <img>', '<image>', null],
  [
    '<div/></div>',
    'non-void-html-element-start-tag-with-trailing-solidus',
    '<div/> does not close itself; write <div></div>',
    '<div/>',
    null,
  ],
  ['</body><p>', 'content-after-body', '<p> comes after </body>', '<p>', null],
  ['</html>\ntail', 'content-after-html', 'text comes after </html>', 'tail', null],
  [
    '<!doctype html>',
    'misplaced-doctype',
    'a doctype only counts at the start of the page',
    '<!doctype html>',
    null,
  ],
])('%j has one error, %s', (html, ...error) => {
  expect(errorsOf(`<!DOCTYPE html>${html}`)).toEqual([error]);
});

test('a missing or obsolete doctype is an error, and a byte order mark is named as the cause', () => {
  expect(errorsOf(' <p>')).toEqual([['missing-doctype', expect.any(String), '<p>', null]]);
  expect(errorsOf('<!DOCTYPE html PUBLIC "x">')[0][0]).toBe('obsolete-doctype');
  expect(errorsOf('\uFEFF<!DOCTYPE html>')[0][1]).toMatch(/byte order mark/);
});

test.each([
  '<title>t</title><p>a<ul><li>b<li>c</ul><dl><dt>a<dd>b</dl>',
  '<table><caption>c<colgroup><col><thead><tr><th>a<tbody><tr><td><p>b<td>c</table>',
  '<select><optgroup><option>a<optgroup><option>b<hr></select><ruby>a<rp>(<rt>b<rp>)</ruby>',
  '<br/><svg><path/><foreignObject><p>a</p></foreignObject></svg><template><tr><td>a</template>',
  '<html><body><p>a</body>\n</html>\n<!--end-->',
])('omitted optional tags are no error: %s', (html) => {
  expect(errorsOf(`<!DOCTYPE html>${html}`)).toEqual([]);
});

test('the errors of the tokenizer come through too', () => {
  expect(errorsOf('<!DOCTYPE html><p a a>')[0][0]).toBe('duplicate-attribute');
});

test('a CRLF that chunks split counts as one line end', () => {
  const messages = [];
  parseInChunks('<!DOCTYPE html>\r\n\r\n<b>', 1, {
    onError: ({ message }) => messages.push(message),
  });
  expect(messages).toEqual(['<b> from line 3 is never closed']);
});

test.each([
  ['<svg xmlns="http://www.w3.org/1999/xhtml"/>', 'xmlns on <svg>', '2000/svg'],
  ['<math><mi xmlns=""/></math>', 'xmlns on <mi>', '1998/Math/MathML'],
  ['<svg xmlns:xlink="xlink"/>', 'xmlns:xlink on <svg>', '1999/xlink'],
])('%s declares a wrong namespace', (html, subject, path) => {
  const message = `${subject} can only be "http://www.w3.org/${path}"`;
  expect(errorsOf(`<!DOCTYPE html>${html}`)).toMatchObject([{ 0: 'wrong-namespace', 1: message }]);
});

test('the right namespaces are no error, nor is any on an HTML element', () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"/>';
  expect(errorsOf(`<!DOCTYPE html><p xmlns=a xmlns:xlink=b>${svg}`)).toEqual([]);
});

test.each([
  '<svg><![CDATA[a\0]]></svg>',
  '<svg><desc><![CDATA[\0]]></desc></svg>',
  '<svg>\0</svg>',
])('U+0000 in %j is one error', (html) => {
  expect(errorsOf(`<!DOCTYPE html>${html}`)).toEqual([
    ['unexpected-null-character', expect.any(String), '\0', null],
  ]);
});
