import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from '@x/html-ast';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsFolder, needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { listShared, loadPages, sharedPath } from '@x/test-support/shared';
import { beforeEach, expect, test } from 'vitest';
import { readableText } from '../src/index.js';

/** Run in Chromium: lays each page out without its style sheets, in a frame that has scripts off. */
function innerTexts(pages: string[]): string[] {
  const frame = document.createElement('iframe');
  frame.sandbox = 'allow-same-origin';
  const shown = document.body.appendChild(frame).contentDocument;
  const texts = pages.map((html) => {
    const page = new DOMParser().parseFromString(html, 'text/html');
    // Links go too, since a hint to connect early is not a request that can be aborted.
    for (const element of page.querySelectorAll('style, link, meta')) element.remove();
    for (const element of page.querySelectorAll('*')) {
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

/** The names of the pages whose text differs, each with both texts from the first difference on. */
function differences(pages: { name: string; html: string }[]) {
  return withChromium(async (tab) => {
    const found: string[][] = [];
    for (const { name, html } of pages) {
      const [theirs] = await tab.evaluate(innerTexts, [html]);
      const ours = readableText(parse(html));
      if (ours === theirs) continue;
      let at = 0;
      while (ours[at] === theirs[at]) at++;
      found.push([name, ...[ours, theirs].map((text) => text.substr(Math.max(at - 30, 0), 80))]);
    }
    return found;
  });
}

beforeEach(needsChromium);

test('readableText is innerText on the saved pages', async (context) => {
  needsShared(context);
  expect(await differences(loadPages())).toEqual([]);
}, 600_000);

test('readableText is innerText on a sample of recent pages', async (context) => {
  needsFolder('extraction')(context);
  const folder = 'extraction/mixed/pages';
  const pages = listShared(folder, '.html.gz')
    .filter((_, at) => at % 50 === 0)
    .map((name) => ({ name, html: String(gunzipSync(readFileSync(sharedPath(folder, name)))) }));
  // A shadow root is on the screen, but innerText does not look into it.
  const plain = pages.filter(({ html }) => !/shadowrootmode/i.test(html));
  expect(await differences(plain)).toEqual([]);
}, 600_000);

// Without <object>, whose fallback Chromium shows only some time after it is inserted.
const TAGS =
  words(`div p span b pre br br hr ul li h1 table tr td td th caption tbody img input button
  select option details summary dialog nobr textarea noscript video canvas label wbr q
  fieldset legend form svg text foreignObject`);
const ATTRIBUTES = words('hidden open align=left nowrap type=hidden alt=x');
const TEXTS = ['a', 'b ', ' c', ' ', '\n', ' d  e\n', '\t', '&nbsp;'];

/** Pages of random tags and texts, where `attributes` gives what follows the name in a start tag. */
function randomPages(seed: string, tags: string[], attributes: (random: Random) => string) {
  const random = new Random(seed);
  const piece = () => {
    if (random.chance(0.45)) return random.pick(TEXTS);
    if (random.chance(0.3)) return `</${random.pick(tags)}>`;
    return `<${random.pick(tags)} ${attributes(random)}>`;
  };
  return Array.from({ length: 1500 }, () => {
    const doctype = random.pick(['', '<!doctype html>']);
    return doctype + Array.from({ length: random.between(2, 14) }, piece).join('');
  });
}

async function expectInnerText(pages: string[]) {
  const theirs = await withChromium((tab) => tab.evaluate(innerTexts, pages));
  const results = pages.map((html, at) => [html, readableText(parse(html)), theirs[at]]);
  expect(results.filter(([, ours, expected]) => ours !== expected)).toEqual([]);
}

test('readableText is innerText on random markup', async () => {
  const attributes = (random) => (random.chance(0.2) ? random.pick(ATTRIBUTES) : '');
  await expectInnerText(randomPages('innerText', TAGS, attributes));
});

test('readableText is innerText on random markup with styles', async () => {
  const tags = words('div div p span span b pre ul li table tr td td caption tbody button details');
  const styles = Object.entries({
    display: `none none block inline inline-block flex inline-flex grid contents list-item table
      inline-table table-row table-cell`,
    visibility: 'hidden visible collapse',
    'white-space': 'pre pre-wrap pre-line normal nowrap',
    float: 'left',
    position: 'absolute',
    'text-transform': 'uppercase lowercase',
  }).flatMap(([property, values]) => words(values).map((value) => `${property}:${value}`));
  const attributes = (random) =>
    `${random.chance(0.1) ? 'hidden' : ''} style="${random.chance(0.6) ? random.pick(styles) : ''}"`;
  await expectInnerText(randomPages('styles', tags, attributes));
});

test('a style attribute is parsed as Chromium parses it', async () => {
  const random = new Random('declarations');
  const pieces =
    words(String.raw`display:none display:none; display:none; display:block; DISPLAY:NONE
    display: d\69splay: none \6eone inline block flex list-item revert inherit ; ; /* */ /**/
    !important !IMPORTANT ! &quot; ' ( ) url( { } [ ] \ x --a: &#32; &#10; &nbsp;`);
  const style = () => Array.from({ length: random.between(1, 6) }, () => random.pick(pieces));
  await expectInnerText(
    Array.from({ length: 1500 }, () => `a<i style="${style().join('')}">b</i>c`),
  );
});

test('readableText is innerText on MathML, SVG and rarer markup', async () => {
  const letters = Array.from({ length: 0x3c0 }, (_, at) => `<mi>&#${0x41 + at};</mi>`);
  const pages = [
    `<math>${letters.join('')}<mi>∇</mi><mi>∂</mi><mi mathvariant=normal>x</mi><mi> x </mi></math>`,
    'a <math><semantics><mfrac><mn>1</mn><mi>sin</mi></mfrac><annotation>t</annotation></math> b',
    'a<math display=block><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd>x',
    'a <svg><title>t</title><desc>d</desc><g><text> b <tspan>c</tspan><a>d</a></text></g></svg> e',
    'a\u200b\nb\n\u200bc \u200b d<wbr>\ne\n<wbr>f',
    '<svg><text xml:space=preserve> a\n b</text><text style=white-space:pre>c\n <tspan> d</tspan>',
    '<svg><text style=display:none>a</text><g visibility=hidden><text>b</text></g><text>c',
    '<svg style=white-space:pre><foreignObject> a\n b</foreignObject><text> c\n d</text></svg>',
    `<p style=text-transform:capitalize>a.b c-d e'f 1st (g) é h<b>i</b> <b>j</b>`,
    'a <img style=display:block> b <img style=float:left> c <br style=visibility:hidden> d',
    '<svg><switch><foreignObject><p>a</p></foreignObject><text>b</text></switch></svg>',
    'a<div hidden=until-found>b</div>c<span hidden=until-found>d</span><p popover>e</p>',
    '<ruby>a<rp>(</rp><rt>b</rt><rp>)</rp></ruby> c <audio>d</audio> <meter>e</meter> <iframe>f</iframe> g<marquee> h </marquee>',
    '<select><optgroup label=a>b<option label=c> d <script>e</script></select><datalist><option>f',
    '<table><tfoot><tr><td>a<thead><tr><td>b<td hidden>c<tr hidden><td>d</table><xmp> <e> </xmp>',
  ];
  await expectInnerText(pages);
});
