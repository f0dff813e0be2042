import {
  appendChild,
  getAttribute,
  insertBefore,
  parse,
  parseFragment,
  removeNode,
  setAttribute,
} from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { closest, matches, SelectorError, select, selectAll } from '../src/index.js';

const ids = (root, selector) =>
  selectAll(root, selector)
    .map((element) => getAttribute(element, 'id') ?? element.tagName)
    .join(' ');

/** A test for each selector, with the ids that it should find. */
function finds(html: string, cases: Record<string, string>) {
  test.each(Object.entries(cases))('%s', (selector, expected) => {
    expect(ids(parse(`<!doctype html>${html}`), selector)).toBe(expected);
  });
}

describe('structure', () => {
  finds(
    `<div id=a><p id=b class=x>one <b id=c>two</b></p><!----><hr id=d><p id=e> </p>
     <p id=f class=x><!----></p></div><template id=t><p id=g></template>`,
    {
      'hr, p, div': 'a b d e f',
      'div b': 'c',
      'div > b': '',
      'p + *': 'd f',
      'hr ~ p': 'e f',
      ':root': 'html',
      ':scope > *': 'head body',
      'body :empty': 'd f t',
      'div :first-child': 'b c',
      'div > :last-child': 'f',
      'div :only-child': 'c',
      'div > :only-of-type': 'd',
      'p:nth-of-type(2)': 'e',
      'p:nth-last-of-type(odd)': 'b f',
      'div > :nth-child(-n + 2)': 'b d',
      'div > :nth-child(2N-1)': 'b e',
      'div > :nth-last-child(even)': 'b e',
      ':nth-child(2 of .x)': 'f',
      ':nth-last-child(2 of hr, #f)': 'd',
      'p:not(.x)': 'e',
      ':is(div, nav) > :where(hr, :nope, [)])': 'd',
      'body :has(b)': 'a b',
      ':has(> p > b)': 'a',
      ':has(+ hr)': 'b',
      ':has(~ .x)': 'b d e',
      'p:has(div b)': '',
      'p:has(:is(div b))': 'b',
      'body :contains("e tw")': 'a b',
      'p:contains( one two )': 'b',
      ':contains(ONE)': '',
      'a:hover, p::before, p:after, hr': 'd',
    },
  );
});

describe('names and values', () => {
  finds(
    `<p id=a class="One\ttwo" title=É lang=en-GB><input id=b type=TEXT class=x&nbsp;y title="">
     <svg id=c viewBox=1 type=TEXT><clipPath id=d /><a id=e xlink:href=#d /></svg><i id=1 class=w:1/2>`,
    {
      P: 'a',
      '.One.two': 'a',
      '.one, #A, .x, [class~=y], [title~=""], [title^=""]': '',
      '[TITLE]': 'a b',
      '[type=text]': 'b',
      '[type=text i]': 'b c',
      '[type=text s]': '',
      '[title=é i]': '',
      '[lang|=en][lang$=gb][class*="e\\9 t"][class~=two]': 'a',
      '[viewBox] > clipPath': 'd',
      '[*|href]': 'e',
      '[href], [xlink\\:href], |p': '',
      '#\\31 .w\\:1\\/2': '1',
      '*|p/* note */[id="a': 'a',
    },
  );

  test('ids and classes ignore case in quirks mode', () => {
    const body = select(parse('<p id=Aa class=Bb>'), 'body');
    expect(ids(body, '#aA.bB')).toBe('Aa');
    expect(ids(body, '[id=aA], [class~=bB]')).toBe('');
  });
});

describe('states', () => {
  finds(
    `<form><input id=a type=radio name=r checked><input id=b type=radio name=r checked>
     <input id=c type=radio name=s required><button id=d></button><button id=e></button></form>
     <select id=f><option id=g disabled><option id=h><optgroup id=i disabled><option id=j></select>
     <fieldset id=k disabled><legend><input id=l placeholder=p></legend><input id=m></fieldset>
     <div id=n lang=en-GB contenteditable><a id=o href></a><a id=p lang=eng dir=auto>1 א</a></div>
     <link href=x><details id=q open></details><x-y id=r>`,
    {
      ':checked': 'b h',
      ':default': 'a b d',
      ':indeterminate': 'c',
      ':disabled': 'g i j k m',
      ':enabled': 'a b c d e f h l',
      ':required': 'c',
      'form :optional': 'a b d e',
      ':read-write': 'l n o p',
      'fieldset input:read-only': 'm',
      ':placeholder-shown': 'l',
      ':link': 'o',
      ':lang(EN)': 'n o',
      ':dir(rtl)': 'p',
      ':open': 'q',
      ':not(:defined)': 'r',
    },
  );

  test('a pragma sets the default language', () => {
    const page = parse('<meta http-equiv=Content-Language content=fr><p id=a><p id=b lang=de>');
    expect(ids(page, 'p:lang(fr)')).toBe('a');
  });
});

describe('language ranges', () => {
  finds(
    `<p id=a lang=de-DE><p id=b lang=de-Latn-DE-1996><p id=c lang=de-x-DE><p id=d lang=de-Deva>
     <p id=e lang=fr-CH><b id=f></b><p id=g lang="">`,
    {
      ':lang(de-DE)': 'a b',
      ':lang(de)': 'a b c d',
      ':lang("de-*-DE")': 'a b',
      ':lang(de-x-de)': 'c',
      ':lang(\\*-CH, de-Deva)': 'd e f',
      ':lang("*")': 'a b c d e f',
      'p:lang("")': 'g',
      ':lang(DE-1996-latn), :lang(d), :lang(de-)': '',
    },
  );
});

describe('roots', () => {
  const page = parse('<main><ul id=a><li id=b><ul id=c><li id=d></ul></ul><template><p id=e>');
  const list = select(page, 'ul');

  test('ancestors outside the root count, but the root is never a result', () => {
    expect(ids(list, 'main li, ul')).toBe('b c d');
    expect(ids(list, ':scope > li')).toBe('b');
    expect(select(list, ':scope')).toBeNull();
  });

  test('template contents and fragments can be searched, and have no :root', () => {
    expect(ids(select(page, 'template').content, 'p:first-child')).toBe('e');
    expect(ids(parseFragment('<p>'), ':root')).toBe('');
  });

  test('matches and closest start at the element', () => {
    const inner = select(page, '#d');
    expect(matches(inner, 'ul ul > :scope')).toBe(true);
    expect(matches(inner, 'ul')).toBe(false);
    expect(closest(inner, 'li')).toBe(inner);
    expect(closest(inner, 'main > ul')).toBe(list);
    expect(closest(inner, 'p')).toBeNull();
  });
});

test('results follow changes to the tree', () => {
  const page = parse(`<div>${'<p>'.repeat(50)}<p id=a>x</div>`);
  const [parent, moved] = selectAll(page, 'div, #a');
  const selector = ':nth-child(2):contains(x), div:has(.new) > .new + #a';
  expect(ids(parent, selector)).toBe('');
  insertBefore(parent, moved, parent.children[1]);
  expect(ids(parent, selector)).toBe('a');
  appendChild(parent, moved);
  expect(ids(parent, selector)).toBe('');
  setAttribute(parent.children[49], 'class', 'new');
  expect(ids(parent, selector)).toBe('a');
  removeNode(moved);
  expect(matches(moved, ':only-child:nth-child(1)')).toBe(true);
});

describe('errors', () => {
  test.each([
    ['', 'it is empty'],
    ['a >', 'character 4: expected a selector, but found the end'],
    ['a,,b', 'character 3: expected a selector, but found ","'],
    ['> a', 'such as :scope'],
    ['a > > b', 'expected a selector'],
    ['a)', 'expected a combinator or a comma'],
    ['..a', 'expected a class name'],
    ['#1', 'backslash escape'],
    ['[href=/a]', 'put the value in quotes'],
    ['[a!=b]', 'an operator such as'],
    ['svg|a', 'namespace prefix'],
    [':constructor', 'no pseudo-class ":constructor"'],
    ['li:eq(2)', "jQuery's: select every match, then pick from that list"],
    ['a::text', 'no such pseudo-element'],
    ['a::before b', 'nothing can follow'],
    [':not()', 'expected a selector'],
    [':has(:has(a))', 'inside :has()'],
    [':nth-child(x)', 'expected a position'],
    [':is(:invalid)', 'not supported'],
  ])('%j is refused', (selector, message) => {
    expect(() => select(parse(''), selector)).toThrow(SelectorError);
    expect(() => select(parse(''), selector)).toThrow(message);
  });

  test('a selector too deep for the stack is refused', () => {
    for (const piece of [':is(', ':not(', 'a ']) {
      expect(() => select(parse(''), `${piece.repeat(50_000)}a`)).toThrow('256 steps');
    }
  });

  test('input of the wrong type says what to do', () => {
    expect(() => select('<p>', 'p')).toThrow('parse it with @x/html-ast');
    expect(() => closest(null, 'p')).toThrow('check that something was selected');
    expect(() => matches(parse(''), 'p')).toThrow(TypeError);
    expect(() => selectAll(parse(''), undefined)).toThrow(TypeError);
  });
});

describe('large trees', () => {
  const deep = parse(`${'<div>'.repeat(9990)}<b>x</b>y`);
  const wide = parse(`<div>${'<br>'.repeat(100_000)}<hr>`);

  test.each([
    ['div:has(b)', 9990],
    ['div:has(div div i)', 0],
    ['div:contains(xy)', 9990],
    ['nav div div div div', 0],
    ['div:lang(en), div:dir(rtl), div:read-write', 0],
  ])('%s at the depth limit', (selector, count) => {
    expect(selectAll(deep, selector)).toHaveLength(count);
  });

  test.each([
    ['br:nth-child(even)', 50_000],
    ['br:nth-last-of-type(-n+3)', 3],
    ['br + br', 99_999],
    ['hr ~ br ~ br', 0],
    ['br:has(~ hr)', 100_000],
    [':has(> hr) > br:nth-last-child(2 of br ~ br)', 1],
  ])('%s among 100,000 siblings', (selector, count) => {
    expect(selectAll(wide, selector)).toHaveLength(count);
  });
});
