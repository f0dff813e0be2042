import {
  appendChild,
  createElement,
  parse,
  removeAttribute,
  removeNode,
  serialize,
  setAttribute,
} from '@x/html-ast';
import { mainContent } from '@x/html-content';
import { edit } from '@x/html-edit';
import { load } from '@x/html-load';
import { toMarkdown } from '@x/html-markdown';
import { select } from '@x/html-query';
import { sanitize } from '@x/html-sanitizer';
import { describe, expect, test } from 'vitest';
import {
  DOMParser,
  Element,
  fromDom,
  interfaces,
  LimitError,
  Node,
  parseDocument,
  Text,
  toDom,
} from '../src/index.js';

describe('between the DOM and the tree', () => {
  test('a node has one view, which leaves no trace on it', () => {
    const tree = parse('<p>a');
    const paragraph = toDom(select(tree, 'p'));
    expect(toDom(tree).body.firstChild).toBe(paragraph);
    expect(fromDom(paragraph)).toBe(select(tree, 'p'));
    expect(tree).toStrictEqual(parse('<p>a'));
  });

  test('the other packages see what DOM code did', () => {
    const document = parseDocument('<nav>Menu</nav><main><p>Tea</main>');
    document.querySelector('nav').remove();
    const main = document.querySelector('main');
    main.insertAdjacentHTML('beforeend', '<p onclick=x()><b>Milk</b>');
    expect(toMarkdown(fromDom(document))).toBe('Tea\n\n**Milk**');
    expect(sanitize(fromDom(main.lastChild))).toBe('<p><b>Milk</b></p>');
    expect(toDom(mainContent(fromDom(document))).textContent).toBe('TeaMilk');
  });

  test('a parsed node keeps its offsets, and a new one has none', () => {
    const { body } = parseDocument('<p>a</p><p>b</p>');
    body.firstChild.innerHTML = 'x<i>y</i>';
    expect(fromDom(body.lastChild)).toMatchObject({ start: 8, end: 16 });
    expect(fromDom(body.querySelector('i'))).toMatchObject({ start: 0, end: 0, origin: 'implied' });
  });

  test('a loaded page brings its URL and encoding', () => {
    const bytes = Buffer.from('<meta charset=latin1><a href=b>caf\xe9</a>', 'latin1');
    const page = load(bytes, { url: 'https://example.com/a/' });
    const document = toDom(page);
    expect([document.links[0].href, document.links[0].text]).toEqual([
      'https://example.com/a/b',
      'café',
    ]);
    expect(document.characterSet).toBe('windows-1252');
    expect(toDom(page.document).URL).toBe('https://example.com/a/');
  });

  test('loaded rows are a fragment, with the same URL', () => {
    const rows = toDom(load('<tr><td><a href=b>', { url: 'https://example.com/' }));
    expect(rows.querySelector('a').href).toBe('https://example.com/b');
  });

  test('changes made through html-ast show, in live collections too', () => {
    const document = parseDocument('<p class=a id=p></p><p></p>');
    const [first, second] = [...document.body.children];
    const [all, classed] = [document.body.children, document.getElementsByClassName('a')];
    const id = first.getAttributeNode('id');
    expect([all.length, classed.length, document.getElementById('p')]).toEqual([2, 1, first]);
    setAttribute(fromDom(second), 'class', 'a');
    expect(classed.length).toBe(2);
    removeAttribute(fromDom(first), 'id');
    expect([id.ownerElement, document.getElementById('p')]).toEqual([null, null]);
    appendChild(fromDom(document.body), createElement('hr'));
    expect(all.length).toBe(3);
    removeNode(fromDom(first));
    expect(all[0]).toBe(second);
    expect(second.previousSibling).toBe(null);
    const other = parse('');
    appendChild(select(other, 'body'), fromDom(second));
    expect(second.ownerDocument).toBe(toDom(other));
  });

  test.each([
    (p) => p.remove(),
    (p) => p.append('a', p.ownerDocument.createElement('b')),
    (p) => p.setAttribute('id', 'b'),
    (p) => p.removeAttribute('id'),
    (p) => p.classList.add('a'),
    (p) => p.firstChild.appendData('b'),
    (p) => p.firstChild.splitText(0),
    (p) => p.ownerDocument.createElement('b').append(p),
    (p) => parseDocument('').adoptNode(p),
    (p) => Object.assign(p, { innerHTML: '' }),
    (p) => Object.assign(p, { textContent: 'b' }),
    (p) => Object.assign(p.attributes[0], { value: 'b' }),
    (p) => Object.assign(p.style, { color: 'red' }),
  ])('a page from edit() refuses %s', (change) => {
    const page = edit('<p id=a>a</p>');
    const before = serialize(page.document);
    const paragraph = toDom(page).querySelector('p');
    expect(() => change(paragraph)).toThrow(/edit\(\) cannot be changed/);
    expect(serialize(page.document)).toBe(before);
  });
});

describe('the interfaces', () => {
  test('answer instanceof, and hold the constants', () => {
    const link = parseDocument('<a>b</a>').querySelector('a');
    for (const each of [Node, Element, interfaces.HTMLAnchorElement])
      expect(link).toBeInstanceOf(each);
    expect(link.firstChild).toBeInstanceOf(Text);
    expect(parseDocument('<form>').forms[0]).toBeInstanceOf(Node);
    expect([Node.TEXT_NODE, link.DOCUMENT_POSITION_CONTAINS]).toEqual([3, 8]);
  });

  test('leave out what they cannot do, and install no globals', () => {
    const document = parseDocument('');
    for (const name of [
      'addEventListener',
      'getBoundingClientRect',
      'offsetWidth',
      'defaultView',
      'cookie',
    ]) {
      expect(name in document || name in document.body).toBe(false);
    }
    expect('Node' in globalThis).toBe(false);
  });

  test('innerText is the text that a reader sees', () => {
    const { body } = parseDocument('<p>a  b</p><script>c</script><div>d</div>');
    // biome-ignore lint/performance/useDomNodeTextContent: it is what is tested
    expect(body.innerText).toBe('a b\n\nd');
  });

  test('limits hold for later markup too', () => {
    const { body } = parseDocument('', { limits: { maxDepth: 5 } });
    expect(() => body.insertAdjacentHTML('beforeend', '<i>'.repeat(9))).toThrow(LimitError);
  });

  test.each([
    [() => parseDocument(Buffer.from('')), /decode bytes/],
    [() => parseDocument('', { url: '/a' }), /absolute URL/],
    [() => parseDocument('', { base: '' }), /no option "base"/],
    [() => toDom('<p>'), /parse it/],
    [() => fromDom(parse('')), /through toDom/],
    [() => parseDocument('').body.appendChild(createElement('p')), /through toDom/],
    [() => new Text('a'), /Illegal constructor/],
    [() => new DOMParser().parseFromString('', 'text/xml'), /Only text\/html/],
    [() => new DOMParser().parseFromString(''), /Pass 'text\/html'/],
  ])('%s says what is wrong', (call, message) => {
    expect(call).toThrow(message);
  });
});
