import { parse, walk } from '@x/html-ast';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { beforeEach, expect, test } from 'vitest';
import { SelectorError, selectAll } from '../src/index.js';

// Against the standard, Chromium takes <img usemap> for a link, so :any-link leaves out images.
const PAGE_SELECTORS = String.raw`
  * ; a[href] ; DIV > P ; ul li a ; h1, h2, h3 ; h2 + p ; h2 ~ ul ; body > * > * ; head :not(meta)
  #content ; #Footer a ; .active ; .Nav, .CONTAINER ; div.content p ; [class~=icon] ; [id][class]
  a[href^="http"] ; a[href$=".html"] ; a[href*="WIKI" i] ; [lang|=en] ; [type=TEXT] ; [alt=""]
  link[rel~=STYLESHEET] ; meta[property="og:title"] ; [class*=" "] ; [xml\:lang] ; [*|href]
  :root ; :scope > body ; :empty ; li:first-child ; li:last-child > a ; :only-child ; p:only-of-type
  p:first-of-type ; div:last-of-type ; tr:nth-child(odd) ; li:nth-child(-n + 3) ; :nth-last-child(2)
  p:nth-of-type(3n+1) ; a:nth-last-of-type(even) ; :nth-child(2 of [class]) ; noscript img
  :nth-last-child(odd of li:has(a), p) ; div:has(> img) ; :has(+ ul) ; h2:has(~ p a) ; template *
  li:has(ul li + li) ; div:not(:has(div)) ; :is(nav, header) :is(a, button) ; :where(ol, ul) > :not(li)
  a:not([href^="#"], nav a) ; div:has(:is(body > div) span) ; svg path ; svg[viewBox] ; linearGradient
  clipPath > * ; a:link ; :any-link:not(:visited, img) ; :checked ; :disabled ; :enabled ; :required ; :optional
  :read-write ; :read-only ; :default ; :indeterminate ; :placeholder-shown ; :lang(en) ; :lang(zh-cn)
  :dir(rtl) ; :not(:defined) ; :open ; a:hover, a::before, b`
  .trim()
  .split(/ ; |\n +/);

/** For each selector, the places in document order of what it finds below one element, or null. */
function ours({ html, selectors, scope }) {
  const document = parse(html);
  const elements = [...walk(document)].filter((node) => node.type === 'element');
  const places = new Map(elements.map((element, place) => [element, place]));
  const root = scope === undefined ? document : elements[scope % elements.length];
  return selectors.map((selector) => {
    try {
      return selectAll(root, selector)
        .map((element) => places.get(element))
        .join();
    } catch (error) {
      if (error instanceof SelectorError) return null;
      throw error;
    }
  });
}

/** The same, run in Chromium. */
function theirs({ html, selectors, scope }) {
  const document = new DOMParser().parseFromString(html, 'text/html');
  const elements = [...Document.prototype.querySelectorAll.call(document, '*')];
  const places = new Map(elements.map((element, place) => [element, place]));
  const root = scope === undefined ? document : elements[scope % elements.length];
  const { querySelectorAll } = (root === document ? Document : Element).prototype;
  return selectors.map((selector) => {
    try {
      return [...querySelectorAll.call(root, selector)].map((it) => places.get(it)).join();
    } catch {
      return null;
    }
  });
}

async function differences(cases) {
  const found: string[] = [];
  await withChromium(async (tab) => {
    for (const { name, ...job } of cases) {
      const expected = await tab.evaluate(theirs, job);
      for (const [index, actual] of ours(job).entries()) {
        if (actual === expected[index]) continue;
        const results = `${actual?.slice(0, 60)} for ${expected[index]?.slice(0, 60)}`;
        found.push(
          `${JSON.stringify(job.selectors[index])} gives ${results} in ${name ?? job.html}`,
        );
      }
    }
  });
  return found;
}

const words = (list: string) => list.trim().split(/\s+/);

function randomMarkup(random: Random, tags: string[], attributes: string[]): string {
  const piece = () => {
    if (random.chance(0.15)) return random.pick(['x', ' ', '<!---->', 'א']);
    if (random.chance(0.35)) return `</${random.pick(tags).split('>')[0]}>`;
    const chosen = Array.from({ length: random.below(4) }, () => random.pick(attributes));
    return `<${[random.pick(tags), ...chosen].join(' ')}>`;
  };
  const doctype = random.pick(['', '<!doctype html>']);
  return doctype + Array.from({ length: random.between(5, 40) }, piece).join('');
}

const TYPES = ['', '', '', ...words('* div span P a svg clipPath')];
const QUALIFIERS = words(`.a .B #a [id] [class~=b] [type=a] [type^=A] [class|=a] [id=a/**/i] :scope
  :root :empty :first-child :last-child :only-child :first-of-type :only-of-type :nth-child(2n)
  :nth-last-child(-n+2) :nth-last-of-type(2) :link`);

function randomSelector(random: Random, depth: number): string {
  const inner = () => randomSelector(random, depth - 1);
  const combinator = () => random.pick([' ', ' ', '>', ' + ', '~']);
  const functions = [
    () => `:not(${inner()})`,
    () => `:is(${inner()}, ${inner()})`,
    () => `:has(${combinator()}${inner()})`,
    () => `:nth-child(odd of ${inner()})`,
  ];
  const compound = () =>
    random.pick(TYPES) +
      (random.chance(0.4) ? random.pick(QUALIFIERS) : '') +
      (depth > 0 && random.chance(0.4) ? random.pick(functions)() : '') || '*';
  let selector = compound();
  while (random.chance(0.4)) selector += combinator() + compound();
  return selector;
}

beforeEach(needsChromium);

test('selectors find what Chromium finds on the saved pages', async (context) => {
  needsShared(context);
  expect(PAGE_SELECTORS.length).toBeGreaterThanOrEqual(40);
  expect(ours({ html: '', selectors: PAGE_SELECTORS })).not.toContain(null);
  const pages = loadPages().map(({ name, html }) => ({ name, html, selectors: PAGE_SELECTORS }));
  expect(await differences(pages)).toEqual([]);
});

test('random selectors find what Chromium finds, from any root', async () => {
  const random = new Random('selectors');
  const tags = words('div div span span p a svg svg><clipPath template');
  const attributes = words(
    'class=a class=b class=A&#9;B class=a-b class=a&nbsp;b id=a id=A type=A href',
  );
  const cases = Array.from({ length: 300 }, () => ({
    html: randomMarkup(random, tags, attributes),
    selectors: Array.from({ length: 60 }, () => randomSelector(random, 2)),
    scope: random.chance(0.5) ? random.below(8) : undefined,
  }));
  expect(await differences(cases)).toEqual([]);
});

test('the states of form controls, languages and directions are as in Chromium', async () => {
  const random = new Random('states');
  const tags = words(`input input input select option option optgroup fieldset legend button div
    datalist progress bdi details a x-y`);
  const attributes = words(`disabled disabled checked checked selected multiple size=2 required
    readonly type=radio type=RADIO type=checkbox type=submit type=number type=hidden type=file
    type=date type=x name=a name=a name=b placeholder=p value=v value= contenteditable open href
    contenteditable=false lang=en-GB lang= dir=rtl dir=auto`);
  const selectors = words(`:checked :default :indeterminate :disabled :enabled :required :optional
    :read-only :read-write :placeholder-shown :lang(en) :dir(rtl) :open :defined :any-link`);
  const cases = Array.from({ length: 1000 }, () => {
    const form = () => `<form>${randomMarkup(random, tags, attributes)}</form>`;
    return {
      html: random.chance(0.5) ? form() : randomMarkup(random, tags, attributes),
      selectors,
    };
  });
  expect(await differences(cases)).toEqual([]);
});

test('a selector is refused when Chromium refuses it', async () => {
  const random = new Random('syntax');
  const pieces = [
    ...'    ,>+~.#[]()*|=:"\'-1&!\\\n',
    ...words(String.raw`a a p b é .a #a [a [a=b] ="b" ^= *| /**/ \61 \. -- :not( :is( :has( :root
      :nth-child( :nth-child(2n n odd +1 :nope`),
  ];
  // Left out: `-->`, which we read as a name and `>`, and a broken string, which we refuse in :is().
  const selectors = Array.from({ length: 30_000 }, () =>
    Array.from({ length: random.below(7) }, () => random.pick(pieces)).join(''),
  ).filter((selector) => !/-->|:is\(.*['"].*\n/s.test(selector));
  const html = '<!doctype html><p a=b class=a><a id=a></a><b a></b></p><a class=.></a>';
  expect(await differences([{ name: 'the sample', html, selectors }])).toEqual([]);
});
