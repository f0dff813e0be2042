import { getAttribute, parse, walk } from '@x/html-ast';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EditError, edit } from '../src/index.js';
import { edited, finder, output } from './support.js';

test('without edits, the output is the input', () => {
  const html = '<!DOCTYPE html>\r\n<P a=1 a=2>&amp\0</b><!--';
  expect(edit(html).changes()).toEqual([]);
  expect(edit(html).toString()).toBe(html);
});

test('the document goes on describing the original', () => {
  const page = edited('<a id=1>x</a>', ['setAttribute', 'a', 'id', '2'], ['setText', 'a', 'y']);
  expect([page.toString(), page.toString()]).toEqual(['<a id=2>y</a>', '<a id=2>y</a>']);
  expect(page.document).toEqual(parse('<a id=1>x</a>'));
});

test('the content of <template for> stays where it is written', () => {
  const html = '<?marker name="a"><template for="a"><p>x</p></template>';
  expect(output(html, ['setText', 'template', 'y'])).toBe(html.replace('<p>x</p>', 'y'));
});

test('a byte order mark in the string does not begin the body', () => {
  const html = '\uFEFF<!doctype html><head></head><body>';
  expect(output(html, ['appendHtml', 'head', '<meta>'])).toBe(html.replace('</', '<meta></'));
});

test('options reach the parser', () => {
  const page = edit('<noscript></noscript>', { scripting: true });
  page.setText(finder(page)('noscript'), 'a&b');
  expect(page.toString()).toBe('<noscript>a&b</noscript>');
  expect(() => edit('<i><i>', { limits: { maxDepth: 3 } })).toThrow('maxDepth');
});

test('changes are verbatim where references are not decoded', () => {
  const page = edited(
    '<p></p><style></style>',
    ['setAttribute', 'p', 'ä', 'ö'],
    ['appendHtml', 'p', 'a<i é="b">c<!--d--><script>e</script>'],
    ['setText', 'style', 'ü'],
  );
  expect(page.changes().map(({ text, verbatim }) => [text, verbatim])).toEqual([
    [' ä', true],
    ['="ö"', false],
    ['a', false],
    ['<i é="', true],
    ['b', false],
    ['">', true],
    ['c', false],
    ['<!--d--><script>e</script>', true],
    ['ü', true],
  ]);
});

test('a refusal has a position, and the edit is not recorded', () => {
  const page = edit('a\r\n b<br>');
  const refused = () => page.setText(finder(page)('br'), 'c');
  expect(refused).toThrow(EditError);
  expect(refused).toThrow(expect.objectContaining({ offset: 5, line: 2, column: 3 }));
  expect(refused).toThrow('Cannot edit the page at 2:3: <br> cannot have content.');
  expect(page.changes()).toEqual([]);
});

test('input of the wrong type gets a TypeError', () => {
  const page = edit('<p>a');
  const find = finder(page);
  expect(() => edit(new Uint8Array())).toThrow('@x/html-encoding');
  expect(() => page.remove(finder(edit('<p>a'))('p'))).toThrow("this page's `document`");
  expect(() => page.setText(null, '')).toThrow("this page's `document`");
  expect(() => page.remove(page.document)).toThrow('not the document itself');
  expect(() => page.unwrap(find('#text'))).toThrow('Expected an element');
  expect(() => page.replaceInText(find('p'), [])).toThrow('Expected a text node');
  expect(() => page.setAttribute(find('p'), 'id', 1)).toThrow('Pass the value as a string');
});

test('any value and any text read back, whatever was written before', () => {
  const bits = ['a', ' ', '"', "'", '&', 'amp', ';', '#1', '<', '>', '=', '\n', '\r', '😀', '😁'];
  const text = fc.string({ unit: fc.constantFrom(...bits), maxLength: 6 });
  const quote = fc.constantFrom('"', "'", '');
  const property = fc.property(text, quote, text, (before, mark, after) => {
    const value = before.replace(mark === '' ? /[\s>"']/g : new RegExp(mark, 'g'), '');
    const html = `<textarea id=${mark}${value}${mark}>${before}</textarea>`;
    const calls = [
      ['setAttribute', 'textarea', 'id', after],
      ['setText', 'textarea', after],
    ];
    const textarea = finder(edit(output(html, ...calls)))('textarea');
    expect([getAttribute(textarea, 'id'), textarea.children[0]?.text ?? '']).toEqual([
      after,
      after,
    ]);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

// Work that grew with the square of these sizes would not end within the time limit.
describe('large inputs', { timeout: 60_000 }, () => {
  const COUNT = 100_000;

  function editAll(html: string, tagName: string, change): string {
    const page = edit(html);
    for (const node of walk(page.document)) if (node.tagName === tagName) change(page, node);
    return page.toString();
  }

  test('100,000 edits of siblings', () => {
    const result = editAll('<a id=1>x</a>'.repeat(COUNT / 2), 'a', (page, a) => {
      page.setAttribute(a, 'id', '2');
      page.insertTextAfter(a, ' ');
    });
    expect(result === '<a id=2>x</a> '.repeat(COUNT / 2)).toBe(true);
  });

  test('100,000 edits of one tag', () => {
    const tag = (name) => `<p${Array.from({ length: COUNT }, (_, i) => name(i)).join('')}>`;
    const result = editAll(
      tag((i) => ` a${i}=1`),
      'p',
      (page, p) => {
        for (let i = 0; i < COUNT; i++) {
          if (i % 2) page.removeAttribute(p, `a${i}`);
          else page.setAttribute(p, `a${i}`, '2');
        }
      },
    );
    expect(result === tag((i) => (i % 2 ? '' : ` a${i}=2`))).toBe(true);
  });

  test('100,000 edits at a depth of up to 10,000', () => {
    const depth = 9998;
    const result = editAll('<div>'.repeat(depth), 'div', (page, div) => {
      for (let i = 0; i < 10; i++) page.appendText(div, 'a');
    });
    expect(
      result === '<div>'.repeat(depth) + Array(depth).fill('a'.repeat(10)).join('</div>'),
    ).toBe(true);
  });
});
