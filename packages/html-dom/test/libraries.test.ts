// Libraries that were written for a browser's DOM, unchanged.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Readability } from '@mozilla/readability';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsShared } from '@x/test-support/needs';
import { loadPages } from '@x/test-support/shared';
import TurndownService from 'turndown';
import { expect, test } from 'vitest';
import xpath from 'xpath';
import { DOMParser, parseDocument } from '../src/index.js';

const TEXT = 'Green tea is steamed or fired soon after it is picked, which keeps it green. '.repeat(
  9,
);
const PAGE = `<title>Tea</title><nav><a href=/>Home</a></nav>
  <article><p>${TEXT}<a href=more>More</a><p style="display: none">Hidden</article>`;

test('Readability finds the article, and makes its links absolute', () => {
  const { title, content } = new Readability(
    parseDocument(PAGE, { url: 'https://example.com/a/' }),
  ).parse();
  expect(title).toBe('Tea');
  expect(content).toContain(`<p>${TEXT}<a href="https://example.com/a/more">More</a></p>`);
  expect(content).not.toMatch(/Home|Hidden/);
});

test('turndown converts a node', () => {
  const { body } = parseDocument(
    '<h3>Tea</h3><ol start=3><li><b>Boil</b>  water<li><a href=x>Wait</a></ol>',
  );
  expect(new TurndownService().turndown(body)).toBe('### Tea\n\n3.  **Boil** water\n4.  [Wait](x)');
});

test('xpath selects elements, attributes and text', () => {
  const document = parseDocument('<ul><li><a href=a>1</a><li class=on><a href=b>2</a><li>3</ul>');
  const select = xpath.useNamespaces({ h: 'http://www.w3.org/1999/xhtml' });
  const values = (path) => select(path, document).map((node) => node.textContent);
  expect(values('//h:a/@href')).toEqual(['a', 'b']);
  expect(values('//h:li[@class="on"]/following-sibling::* | //h:a/text()')).toEqual([
    '1',
    '2',
    '3',
  ]);
  expect(xpath.parse('count(//li)').evaluateNumber({ node: document, isHtml: true })).toBe(3);
});

function convert(Parser, Reader, Turndown, html) {
  const document = new Parser().parseFromString(html, 'text/html');
  // A document of Chromium's DOMParser cannot be given a URL.
  document.head.insertAdjacentHTML('afterbegin', '<base href="https://example.com/a/b">');
  const markdown = new Turndown().turndown(document.body);
  return JSON.stringify({ markdown, ...new Reader(document).parse() });
}

test('Readability and turndown give on real pages what they give in Chromium', {
  timeout: 900_000,
}, (context) => {
  needsShared(context);
  needsChromium(context);
  const source = (path) => readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
  return withChromium(async (tab) => {
    await tab.addScriptTag({ content: source('@mozilla/readability/Readability.js') });
    await tab.addScriptTag({ content: source('turndown/lib/turndown.browser.umd.js') });
    for (const { name, html } of loadPages()) {
      const call = `(${convert})(DOMParser, Readability, TurndownService, ${JSON.stringify(html)})`;
      const ours = convert(DOMParser, Readability, TurndownService, html);
      expect.soft(JSON.parse(ours), name).toEqual(JSON.parse(await tab.evaluate(call)));
    }
  });
});
