import { parse, setAttribute } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { makeSoup } from '@x/test-support/soup';
import { describe, expect, test } from 'vitest';
import { readableText, select, selectAll } from '../src/index.js';

const read = (html, options?) => readableText(parse(`<!doctype html>${html}`), options);

describe('a style attribute', () => {
  const isHiddenBy = (style) => read(`a<i style="${style}">b</i>`) === 'a';

  test.each([
    'display:none',
    ' DISPLAY : None ;',
    'color:red;\r\n display/**/:/* ; */none',
    'display:none ! IMPORTANT;display:block',
    'display:block!important;display:none!important',
    'display:none;display:nonsense;display:;display:block inline;display:flex list-item',
    'd\\69splay:\\6e one',
    "background:url(a'b);display:none",
    "content:'\\';/*';display:none",
    'visibility:hidden',
    'visibility:collapse;visibility:none',
  ])('%j hides', (style) => {
    expect(isHiddenBy(style)).toBe(true);
  });

  test.each([
    'display:none;display:inline flex',
    'display:none;display:revert',
    'display:none;display:var(--shown)',
    '/* display:none */',
    'dis/**/play:none',
    'display:none color:red',
    'display:\xa0none',
    'x-display:none;--display:none',
    "content:';display:none;'",
    'background:url(a;display:none;)',
    '--a:{;display:none;}',
  ])('%j does not', (style) => {
    expect(isHiddenBy(style)).toBe(false);
  });

  test.each([
    ['makes blocks', 'a<i style=display:block>b</i>c', 'a\nb\nc'],
    ['makes inline boxes', 'a <div style=display:inline>b</div> c', 'a b c'],
    ['outranks hidden', '<p hidden style=display:block>a', 'a'],
    ['makes each flex item a block', '<div style=display:flex><i>a</i> <i>b</i></div>', 'a\nb'],
    ['takes a box away', 'a<p style=display:contents>b</p>c', 'abc'],
    ['floats', 'a<i style=float:right>b</i><i style=position:fixed>c</i>', 'a\nb\nc'],
    [
      'makes tables',
      '<p style=display:table-row><i style=display:table-cell>a</i> <i style=display:table-cell>b</p><p style=display:table-row>c',
      'a\tb\nc',
    ],
    [
      'shows part of what is invisible',
      '<p style=visibility:hidden>a<b style=visibility:visible>b',
      'b',
    ],
    ['keeps whitespace', '<div style=white-space:pre-wrap>a\n <b> b</b></div>', 'a\n  b'],
    ['keeps only newlines', '<div style=white-space:pre-line>a  b \n c</div>', 'a b\nc'],
    ['collapses whitespace', '<pre style=white-space:normal>a\n b</pre>', 'a b'],
    ['changes letter case', '<p style=text-transform:capitalize>it<b>s</b> so', 'Its So'],
    [
      'does not hide the page',
      '<html hidden style=visibility:hidden><body style=display:none>a',
      'a',
    ],
  ])('%s', (_, html, expected) => {
    expect(read(html)).toBe(expected);
  });

  test('may hold millions of escapes or brackets', () => {
    expect(isHiddenBy(`content:'${'\\a'.repeat(5_000_000)}';display:none`)).toBe(true);
    expect(isHiddenBy(`display:none;--a:${'('.repeat(5_000_000)};display:block`)).toBe(true);
  });

  test('is inherited by the node that is asked for, as it now stands', () => {
    const padding = `content:'${'x'.repeat(1000)}'`;
    const page = parse(`<div style="${padding};white-space:pre;visibility:hidden"><b>a  b`);
    expect(readableText(select(page, 'b'))).toBe('a  b');
    setAttribute(select(page, 'div'), 'style', padding);
    expect(readableText(select(page, 'b'))).toBe('a b');
  });
});

describe('a declarative shadow root', () => {
  const host = (shadow, light = '', name = 'x-a') =>
    `<${name}><template shadowrootmode=open>${shadow}</template>${light}</${name}>`;

  test.each([
    ['replaces the children', host('a', 'b'), 'a'],
    [
      'has its slots filled',
      host('<slot name=n></slot>-<slot></slot>', 'a<b slot=n>b</b>c'),
      'b-ac',
    ],
    ['shows the fallback of an empty slot', host('<slot name=n>a</slot><slot>b</slot>', 'c'), 'ac'],
    ['fills only the first slot of a name', host('<slot></slot><slot>b</slot>', 'a'), 'ab'],
    [
      'styles what is slotted',
      host('<pre><slot></slot></pre><slot name=n hidden>', 'a  b<i slot=n>c'),
      'a  b',
    ],
    ['passes a slot on', host(host('[<slot></slot>]', '<slot></slot>'), 'a'), '[a]'],
    ['is the first one', host('a', '<template shadowrootmode=open>b</template>'), 'a'],
    ['needs a valid host', host('a', 'b', 'li'), 'b'],
    ['may be closed', '<p><template shadowrootmode=CLOSED>a</template>b', 'a'],
    ['needs a valid mode', '<p><template shadowrootmode=x>a</template>b', 'b'],
    [
      'may leave its slots to a script',
      '<p><template shadowrootmode=open shadowrootslotassignment=manual><slot>a</slot></template>b',
      'a',
    ],
  ])('%s', (_, html, expected) => {
    expect(read(html)).toBe(expected);
  });

  test('is read when its host is the node asked for', () => {
    expect(readableText(select(parse(host('a<slot></slot>', 'b')), 'x-a'))).toBe('ab');
  });

  test('is followed by what no slot takes, with includeHidden', () => {
    expect(read(host('<p>a', 'b'), { includeHidden: true })).toBe('a\n\nb');
  });
});

describe('options', () => {
  test('includeHidden reads what is hidden, in its usual boxes, but no code', () => {
    const html = `<title>x</title><details><summary>a</summary>b</details><div hidden>c</div>
      <div style=display:none>d</div><i style=visibility:hidden>e</i><dialog>f</dialog>
      <script>x</script><style>x</style><template>x</template>`;
    expect(read(html, { includeHidden: true })).toBe('a\nb\nc\nd\ne\nf');
  });

  test('alt gives the text of images that are shown', () => {
    const html = 'a <img alt=" b\n c "> <input type=image alt=d><img alt=x hidden><img><i alt=x>';
    expect(read(html, { alt: true })).toBe('a b c d');
    expect(readableText(select(parse(html), 'img'), { alt: true })).toBe('b c');
  });

  test('are checked, but the index that map passes is none', () => {
    expect(() => read('', { alt: 'yes' })).toThrow('options.alt must be true or false');
    expect(() => read('', true)).toThrow('{ includeHidden: … }');
    expect(selectAll(parse('<p>a<p>b'), 'p').map(readableText)).toEqual(['a', 'b']);
  });
});

test('the short cut for ordinary elements shows what the rules show', () => {
  const random = new Random('screen');
  const styles = [
    'display:flex',
    'visibility:hidden',
    'white-space:pre',
    'text-transform:uppercase',
  ];
  for (let round = 0; round < 1000; round++) {
    const document = parse(makeSoup(random).input);
    for (const element of selectAll(document, '*'))
      if (random.chance(0.1)) setAttribute(element, 'style', random.pick(styles));
    const options = { includeHidden: random.chance(0.3) };
    const text = readableText(document, options);
    // An empty style changes nothing, but is left to the rules.
    for (const element of selectAll(document, ':not([style])')) setAttribute(element, 'style', '');
    expect(readableText(document, options), document.source).toBe(text);
  }
});
