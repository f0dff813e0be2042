// The guarantee: between the ends of the content only furniture is left out, and lists, tables and
// listings are whole. It holds whatever the model says.
import { parse } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { select } from '../src/content/select.js';
import { Structures } from '../src/content/structures.js';
import { mainContent } from '../src/index.js';
import { readPage } from '../src/page/read-page.js';
import { textOf } from '../src/page/text.js';

const WORDS = 'the soil is dug over before seed goes in and rain settles it for a week'.split(' ');

/** Each line of a part has a word such as `part3x7`, by which it is found again. */
function article(random) {
  const parts = [];
  let lines = [];
  const line = (most = 25) => {
    lines.push(`part${parts.length}x${lines.length}y`);
    const words = Array.from({ length: random.between(0, most) }, () => random.pick(WORDS));
    return `${words.join(' ')} ${lines.at(-1)}`;
  };
  const link = () => `<a href="/page">${line(4)}</a>`;
  const some = (write) => Array.from({ length: random.between(2, 5) }, write).join('');
  const item = () =>
    random.pick([
      line,
      link,
      () => `<p>${line()}</p><p>${link()}</p>`,
      () => `${line(3)}<ul>${some(() => `<li>${link()}`)}</ul>`,
      () => `<div>${line(3)}</div>`,
    ])();
  const writers = {
    text: [
      () => `<p>${line()}.</p>`,
      () => `<pre>${line(3)}\n${line(3)}</pre>`,
      () => `<div class="highlight"><pre><div>${line(3)}</div><div>${line(3)}</div></pre></div>`,
      () => `<figure><img src="a.png"><figcaption>${line(8)}</figcaption></figure>`,
      () => `<blockquote><p>${line()}</p><p>${line(2)}</p></blockquote>`,
      () =>
        `<section id="related-soil"><h2>Related soil</h2><p>${line()} ${WORDS.join(' ')}</p></section>`,
    ],
    whole: [
      () => `<ul>${some(() => `<li>${item()}`)}</ul>`,
      () =>
        `<ol>${some(() => `<li class="${random.pick(['', 'social', 'date'])}">${item()}`)}</ol>`,
      () => `<dl>${some(() => `<dt>${link()}<dd>${item()}`)}</dl>`,
      () =>
        `<table><tr><th>${line(1)}<th>${line(1)}${some(() => `<tr><td>${link()}<td>${line(5)}`)}</table>`,
      () =>
        `<aside class="admonition tip"><p class="admonition-title">${line(0)}</p><p>${line()}</p></aside>`,
    ],
    furniture: [
      () => `<div class="share">${some(link)}</div>`,
      () => `<nav>${some(link)}</nav>`,
      () => `<div class="advert"><p>${line(4)}</p></div>`,
    ],
  };
  for (let count = random.between(1, 10); count > 0; count--) {
    const kind = random.pick(['text', 'text', 'whole', 'whole', 'furniture']);
    const html = random.pick(writers[kind])();
    parts.push({ kind, html, lines });
    lines = [];
  }
  const edge = (name) => `<p>${name}: ${`${WORDS.join(' ')}. `.repeat(5)}</p>`;
  const body = edge('Edge one') + parts.map(({ html }) => html).join('') + edge('Edge two');
  const html = `<title>Beds</title><nav><a href="/">Home</a></nav><article><h1>Beds</h1>${body}</article>`;
  return { html, parts };
}

function expectWhole(parts, text) {
  for (const { kind, html, lines } of parts) {
    const kept = lines.filter((word) => text.includes(word));
    const isSection = html.startsWith('<section');
    if ((kind === 'text' && !isSection) || (kind !== 'furniture' && kept.length > 0)) {
      expect(kept, html).toEqual(lines);
    }
  }
}

test('with any scores, the text between the ends is kept, and no structure has a hole', () => {
  for (let seed = 0; seed < 500; seed++) {
    const random = new Random(seed);
    const { html, parts } = article(random);
    const page = readPage(parse(html));
    const texts = page.blocks.map(textOf);
    const chances = Float32Array.from(texts, (text) =>
      text.startsWith('Edge') ? 1 : random.pick([0, 0.02, 0.3, 0.6, 0.99]),
    );
    const { kept } = select(page, chances, new Structures(page), false);
    expectWhole(parts, texts.filter((_, index) => kept[index]).join(' '));
  }
});

test('with the model, furniture goes too, and explain tells what the copy has', () => {
  for (let seed = 0; seed < 200; seed++) {
    const { html, parts } = article(new Random(seed));
    const told = [];
    const text = readableText(mainContent(parse(html), { explain: (one) => told.push(one) }));
    expectWhole(parts, text);
    for (const { kind, html, lines } of parts) {
      for (const word of lines) {
        expect(told.find((one) => one.text.includes(word)).kept).toBe(text.includes(word));
        if (kind === 'furniture') expect(text, html).not.toContain(word);
      }
    }
  }
});
