import { parse } from '@x/html-ast';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { beforeEach, expect, test } from 'vitest';
import { readableText } from '../src/index.js';

/** Run in Chromium: lays each page out without its own styles, in a frame that has scripts off. */
function innerTexts(pages: string[]): string[] {
  const frame = document.createElement('iframe');
  frame.sandbox = 'allow-same-origin';
  const shown = document.body.appendChild(frame).contentDocument;
  const texts = pages.map((html) => {
    const page = new DOMParser().parseFromString(html, 'text/html');
    // Links go too, since a hint to connect early is not a request that can be aborted.
    for (const element of page.querySelectorAll('style, link, meta')) element.remove();
    for (const element of page.querySelectorAll('*')) {
      element.removeAttribute('style');
      if (element.matches('iframe, frame')) element.removeAttribute('src');
      element.removeAttribute('srcdoc');
    }
    shown.open();
    shown.write(page.compatMode === 'BackCompat' ? '<html>' : '<!doctype html>');
    shown.close();
    shown.documentElement.replaceWith(page.documentElement);
    // biome-ignore lint/performance/useDomNodeTextContent: the laid-out text is what is compared.
    return shown.documentElement.innerText;
  });
  frame.remove();
  return texts;
}

const words = (text: string) => text.trim().split(/\s+/);

beforeEach(needsChromium);

test('readableText is innerText on the saved pages', async (context) => {
  needsShared(context);
  const pages = loadPages();
  const otherWords: string[] = [];
  const otherText: string[] = [];
  await withChromium(async (tab) => {
    for (const { name, html } of pages) {
      const [theirs] = await tab.evaluate(innerTexts, [html]);
      const ours = readableText(parse(html));
      if (words(ours).join(' ') !== words(theirs).join(' ')) otherWords.push(name);
      if (ours !== theirs) otherText.push(name);
    }
  });
  expect(otherWords).toEqual([]);
  expect(otherText).toEqual([]);
}, 600_000);

// Without <object>, whose fallback Chromium shows only some time after it is inserted.
const TAGS =
  words(`div p span b pre br br hr ul li h1 table tr td td th caption tbody img input button
  select option details summary dialog nobr textarea noscript video canvas label wbr q
  fieldset legend form svg text foreignObject`);
const ATTRIBUTES = words('hidden open align=left nowrap type=hidden alt=x');
const TEXTS = ['a', 'b ', ' c', ' ', '\n', ' d  e\n', '\t', '&nbsp;'];

test('readableText is innerText on random markup', async () => {
  const random = new Random('innerText');
  const piece = () => {
    if (random.chance(0.45)) return random.pick(TEXTS);
    if (random.chance(0.3)) return `</${random.pick(TAGS)}>`;
    return `<${random.pick(TAGS)}${random.chance(0.2) ? ` ${random.pick(ATTRIBUTES)}` : ''}>`;
  };
  const pages = Array.from({ length: 3000 }, () => {
    const doctype = random.pick(['', '<!doctype html>']);
    return doctype + Array.from({ length: random.between(2, 14) }, piece).join('');
  });
  const theirs = await withChromium((tab) => tab.evaluate(innerTexts, pages));
  const results = pages.map((html, at) => [html, readableText(parse(html)), theirs[at]]);
  expect(results.filter(([, ours, expected]) => ours !== expected)).toEqual([]);
});

test('readableText is innerText on MathML, SVG and rarer markup', async () => {
  const letters = Array.from({ length: 0x3c0 }, (_, at) => `<mi>&#${0x41 + at};</mi>`);
  const pages = [
    `<math>${letters.join('')}<mi>∇</mi><mi>∂</mi><mi mathvariant=normal>x</mi><mi> x </mi></math>`,
    'a <math><semantics><mfrac><mn>1</mn><mi>sin</mi></mfrac><annotation>t</annotation></math> b',
    'a<math display=block><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd>x',
    'a <svg><title>t</title><desc>d</desc><g><text> b <tspan>c</tspan><a>d</a></text></g></svg> e',
    'a\u200b\nb\n\u200bc \u200b d<wbr>\ne\n<wbr>f',
    '<svg><switch><foreignObject><p>a</p></foreignObject><text>b</text></switch></svg>',
    'a<div hidden=until-found>b</div>c<span hidden=until-found>d</span><p popover>e</p>',
    '<ruby>a<rp>(</rp><rt>b</rt><rp>)</rp></ruby> c <audio>d</audio> <meter>e</meter> <iframe>f</iframe> g<marquee> h </marquee>',
    '<select><optgroup label=a>b<option label=c> d <script>e</script></select><datalist><option>f',
    '<table><tfoot><tr><td>a<thead><tr><td>b<td hidden>c<tr hidden><td>d</table><xmp> <e> </xmp>',
  ];
  const theirs = await withChromium((tab) => tab.evaluate(innerTexts, pages));
  expect(pages.map((html) => readableText(parse(html)))).toEqual(theirs);
});
