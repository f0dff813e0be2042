import { createElement, parse, parseFragment, toJson } from '@x/html-ast';
import { multiplyingShapes, shapes } from '@x/test-support/shapes';
import { describe, expect, test } from 'vitest';
import { createPolicy, LimitError, policies, sanitize } from '../src/index.js';
import { NAMING } from './configs.js';

const everything = createPolicy(NAMING);

describe('a node', () => {
  test('gives its own tags, and is not changed', () => {
    const fragment = parseFragment('<p id=a onclick=b><font>c</font></p>d');
    const before = toJson(fragment);
    expect(sanitize(fragment.children[0])).toBe('<p id="user-content-a">c</p>');
    expect(sanitize(fragment.children[1])).toBe('d');
    expect(toJson(fragment)).toEqual(before);
  });

  test('that is a document gives what is in its head and body', () => {
    const document = parse('<!doctype html><title>a</title><body class=b><p>c');
    expect(sanitize(document, createPolicy({ elements: ['p'] }))).toBe('<p>c</p>');
    expect(sanitize(document, policies.standard)).toBe('<title>a</title><p>c</p>');
    expect(sanitize(document, policies.standard, { context: 'html' })).toBe(
      '<head><title>a</title></head><body><p>c</p></body>',
    );
  });

  test.each([true, false])('gives the same <noscript> with scripting %s', (scripting) => {
    const html = '<noscript>&lt;b&gt;<i>a</i></noscript>';
    expect(sanitize(parseFragment(html, { scripting }), everything)).toBe(html);
  });
});

test('the context decides how the input is read', () => {
  expect(sanitize('<td>a<td>b')).toBe('ab');
  expect(sanitize('<td>a<td>b', undefined, { context: 'tr' })).toBe('<td>a</td><td>b</td>');
  expect(sanitize('<path d=1 />', policies.standard, { context: 'svg g' })).toBe(
    '<path d="1"></path>',
  );
  expect(sanitize('</textarea><b>', undefined, { context: 'textarea' })).toBe(
    '&lt;/textarea&gt;&lt;b&gt;',
  );
});

describe('onRemove', () => {
  function removals(source, policy?, input = source) {
    const found = [];
    const onRemove = ({ type, name, reason, start, end }) =>
      found.push([type, name, reason, source.slice(start, end)]);
    expect(sanitize(input, policy, { onRemove })).toBe(sanitize(input, policy));
    return found;
  }

  test('says what went, why and where', () => {
    const source = `<a\r\nOnClick='a' href=ftp:b style=c>d</a><font>e</font><script>f</script>
      <select><option>g</select><code class="h language-i"></code><!--j--><?k l>`;
    const expected = [
      ['attribute', 'onclick', 'unsafe', "OnClick='a'"],
      ['attribute', 'href', 'address', 'href=ftp:b'],
      ['attribute', 'style', 'policy', 'style=c'],
      ['tags', 'font', 'policy', '<font>e</font>'],
      ['element', 'script', 'unsafe', '<script>f</script>'],
      ['element', 'select', 'policy', '<select><option>g</select>'],
      ['class', 'h', 'policy', 'class="h language-i"'],
      ['comment', '', 'policy', '<!--j-->'],
      ['processingInstruction', 'k', 'policy', '<?k l>'],
    ];
    expect(removals(source)).toEqual(expected);
    expect(removals(source, undefined, parse(source))).toEqual(expected);
  });

  test('is silent about what is only rewritten, or was never written', () => {
    expect(removals('<a href=#a id=b>')).toEqual([]);
    expect(removals('<a rel="nofollow ugc noopener">', policies.basic)).toEqual([]);
    expect(removals('<table><td>', policies.text).map(([, name]) => name)).toEqual(['table', 'td']);
  });

  test('reports a tag once, however often the parser reopens it', () => {
    expect(removals('<p><b onclick=a>b<p>c<p>d')).toEqual([
      ['attribute', 'onclick', 'unsafe', 'onclick=a'],
    ]);
  });

  test('gives the enclosing span for what is found by parsing again', () => {
    expect(removals('a<noscript><b onclick=a></noscript>', everything)).toEqual([
      ['attribute', 'onclick', 'unsafe', '<b onclick=a>'],
    ]);
  });

  test('gives an empty span for a node that was made', () => {
    expect(removals('', undefined, createElement('b', { style: 'a' }))).toEqual([
      ['attribute', 'style', 'policy', ''],
    ]);
  });
});

test.each([
  [() => sanitize(null), 'Expected HTML as a string, but got null.'],
  [() => sanitize(new Uint8Array()), 'load() of @x/html-load'],
  [() => sanitize({}), 'Expected a node'],
  [
    () => sanitize('', 'basic'),
    'Expected a policy, such as policies.basic or createPolicy(config).',
  ],
  [() => sanitize('', { elements: [] }), 'Expected a policy'],
  [() => sanitize('', undefined, 'td'), 'Expected the options as an object'],
  [() => sanitize('', undefined, { context: 1 }), 'Pass the context as a string'],
  [() => sanitize('', undefined, { context: '<td>' }), 'The context must name an element'],
  [() => sanitize('', undefined, { onRemove: [] }), 'Pass onRemove as a function.'],
])('a wrong argument gets a TypeError (%#)', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

describe('limits', () => {
  test("are the parser's", () => {
    expect(() => sanitize('<b>'.repeat(20_000))).toThrow(LimitError);
    expect(() => sanitize('<b><b><b>', undefined, { limits: { maxDepth: 2 } })).toThrow('maxDepth');
  });

  test('do not start afresh in each <noscript>', () => {
    const copies = `<noscript>${shapes.reconstructValue(500)}</noscript>`;
    expect(() => sanitize(copies, everything)).toThrow('maxClonedLength');
  });

  const linear = Object.keys(shapes).filter((name) => !multiplyingShapes.includes(name));
  test.each(linear)('without them, %s neither overflows the stack nor multiplies', (name) => {
    const input = shapes[name](12_000);
    const options = { limits: { maxDepth: Number.POSITIVE_INFINITY }, onRemove() {} };
    for (const policy of [policies.content, policies.mail, everything]) {
      expect(sanitize(input, policy, options).length).toBeLessThan(input.length * 8);
    }
  });
});
