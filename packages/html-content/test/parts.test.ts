// Parts of a text that the model thinks little of, at either end of the text and in its middle.
import { parse, serialize } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { describe, expect, test } from 'vitest';
import { select } from '../src/content/select.js';
import { Structures } from '../src/content/structures.js';
import { mainContent } from '../src/index.js';
import { readPage } from '../src/page/read-page.js';
import { textOf } from '../src/page/text.js';

const TEXT =
  '<p>Text: the work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, and leave the bed to settle.</p>';
const pageOf = (body) =>
  `<title>Beds</title><nav><a href=/>Home</a></nav><main><h1>Beds</h1><div>${body}</div></main>`;

/** The kept lines but the text's, if only that and the headings score well. */
function keptBeside(html) {
  const page = readPage(parse(html));
  const texts = page.blocks.map(textOf);
  const isText = (index) => texts[index].startsWith('Text:');
  const chances = Float32Array.from(page.blocks, ({ level }, index) =>
    isText(index) || level > 0 ? 1 : 0.04,
  );
  const { kept } = select(page, chances, new Structures(page), false);
  return texts.filter((_, index) => kept[index] && !isText(index));
}

describe.each([
  ['before', (part) => part + TEXT + TEXT],
  ['inside', (part) => TEXT + part + TEXT],
  ['after', (part) => TEXT + TEXT + part],
])('%s the text', (_, place) => {
  test.each([
    [
      '<table><tr><th>Code<th>Land<tr class=ad><td>AD<td><span class=sponsor>Andorra</span></table>',
      ['Code', 'Land', 'AD', 'Andorra'],
    ],
    ['<dl><dt>Depth<dd>Two inches</dl>', ['Depth', 'Two inches']],
    ['<aside><h3>Why?</h3><p>Roots need air.</p></aside>', ['Why?', 'Roots need air.']],
    [
      '<h2>See also</h2><ul><li><a href=/a>Compost</a><li><a href=/b>Mulch</a></ul>',
      ['See also', 'Compost', 'Mulch'],
    ],
    [
      '<section><h2>Tools</h2><p>Bring:</p><ul><li>A fork</ul></section>',
      ['Tools', 'Bring:', 'A fork'],
    ],
    [
      '<section id=cookies><h2>Sessions</h2><p>The server sets just one, and it names the session.</p></section>',
      ['Sessions', 'The server sets just one, and it names the session.'],
    ],
    ['<aside><p><a href=/a>Read about ten other ways to dig.</a></p></aside>', []],
  ])('%s gives %j', (part, lines) => {
    expect(keptBeside(pageOf(place(part)))).toEqual(lines);
  });
});

test('a listing that is no <pre> keeps the lines that are only comments', () => {
  const listing =
    '<div class="fragment"><div class="line">dig();</div><div class="line"><span class="comment">// Done</span></div><div class="line">}</div></div>';
  expect(serialize(mainContent(parse(pageOf(TEXT + listing + TEXT))))).toContain(listing);
});

test('links that are labelled Previous and Next go from a manual', () => {
  const pager = '<div><a href=/a><span>Previous</span><span>Soil</span></a></div>';
  const method = '<p><a href=/next>Next</a></p>';
  const html = pageOf(`${TEXT}<pre>dig --deep</pre>${method}${TEXT}${pager}`);
  const text = readableText(mainContent(parse(html)));
  expect(text).toContain('Next');
  expect(text).not.toContain('Previous');
});

test('a manual keeps its subtitle', () => {
  const html = `<header><h1>dig</h1><span>Turn the soil</span></header><div><p>Text: <code>dig --deep</code></p>${TEXT}</div>`;
  expect(keptBeside(html)).toEqual(['Turn the soil']);
});

test('a price that no class names is known by the button under it', () => {
  const shop = (button) =>
    `<h1>Fork</h1><div class=text-xl>€24,50</div>${button}<div>${TEXT}${TEXT}</div>`;
  expect(keptBeside(shop('<button>Buy</button>'))).toEqual(['€24,50']);
  expect(keptBeside(shop(''))).toEqual([]);
});

test('a page that is laid out with a table loses its menu and its bar of links', () => {
  const menu = ['Home', 'World', 'Sport', 'Jobs'].map((name) => `<a href=/${name}>${name}</a>`);
  const story = TEXT.replace(/<\/?p>/g, '');
  const html = `<table><tr><td colspan=2>3 May 2005<tr><td>${menu.join('<br>')}
    <td>${story}<br><br><a href=/print>Print</a> | <a href=/mail>Email</a></table>`;
  const page = readPage(parse(html));
  const chances = new Float32Array(page.blocks.length).fill(0.9);
  const { kept } = select(page, chances, new Structures(page), false);
  expect(
    page.blocks.filter((_, index) => kept[index]).map((block) => textOf(block).trim()),
  ).toEqual([story]);
});

describe('between the headline and the text', () => {
  const SUMMARY =
    'A fork, a rake and two dry weeks are all that it takes to make a bed for carrots';
  const FIGURE = '<figure><img src=a.png><figcaption>A bed in March</figcaption></figure>';
  const pageWith = (head, header, start = '') =>
    `<title>How to make a bed</title>${head}<header><h1>How to make a bed</h1>${header}</header><div>${start}${TEXT}${TEXT}</div>`;

  test('the line under the headline is its summary', () => {
    expect(keptBeside(pageWith('', `<p>${SUMMARY}</p><p>3 May 2024</p>`))).toEqual([SUMMARY]);
  });

  test('so is a later one that the page gives as its description', () => {
    const header = `<p>3 May 2024</p><p>${SUMMARY}</p>`;
    const head = `<meta name=description content="${SUMMARY}">`;
    expect(keptBeside(pageWith(head, header))).toEqual([SUMMARY]);
    expect(keptBeside(pageWith('', header))).toEqual([]);
  });

  test('a figure that starts the text has its caption', () => {
    expect(keptBeside(pageWith('', '', FIGURE))).toEqual(['A bed in March']);
  });

  test('a second copy of the headline is left out too', () => {
    expect(keptBeside(pageWith('', '', '<h2>How to make a bed</h2>'))).toEqual([]);
  });
});

test('a paragraph in a box of its own is kept if the others are in such boxes', () => {
  const wrap = (html) => `<div class=element>${html}</div>`;
  const body = wrap(TEXT).repeat(3) + wrap('<p>He said no.</p>') + wrap(TEXT).repeat(3);
  expect(keptBeside(pageOf(body))).toEqual(['He said no.']);
});

test.each([
  '<noscript><p>Bitte aktivieren Sie JavaScript, um das Video zu sehen.</p></noscript>',
  '<figure><img src=a.png><aside><p>Get our weekly letter.</p></aside><p><a class=skip-link href=#on>Skip</a></figure>',
])('%s is no part of the text', (part) => {
  expect(keptBeside(pageOf(TEXT + part + TEXT)).join()).not.toMatch(/JavaScript|letter/);
});

test('an article has no price, though a shop may call its page one', () => {
  const page = (name) =>
    `<meta property=og:type content=article><title>Forks</title><nav>${'<a href=/>Home</a> '.repeat(9)}</nav><div class=${name}><h1>Forks</h1><div class=price>$865.42</div>${TEXT}</div><footer>${TEXT.replace('Text', 'Legal').repeat(2)}</footer>`;
  expect(keptBeside(page('story'))).toEqual([]);
  expect(keptBeside(page('product'))).toEqual(['$865.42']);
});

test('pictures with linked titles between paragraphs are teasers, whatever their score', () => {
  const teaser = '<div><a href=/a><img src=a.png></a><h3><a href=/a>Ten sheds</a></h3></div>';
  expect(keptBeside(pageOf(`${TEXT}<div>${teaser}${teaser}</div>${TEXT}`))).toEqual([]);
});

describe('between paragraphs', () => {
  const CANONICAL = '<link rel=canonical href=https://garden.example/beds>';
  const isKept = (part) => {
    const html = CANONICAL + pageOf(TEXT + TEXT + part + TEXT + TEXT);
    const page = readPage(parse(html));
    const chances = Float32Array.from(page.blocks, (_, index) => Number(index > 0));
    const { kept } = select(page, chances, new Structures(page), false);
    return page.blocks.flatMap((block, at) => (/shed/i.test(textOf(block)) ? kept[at] : []));
  };
  const link = (href) => `<a href="${href}">Ten sheds for a small garden</a>`;
  const card = (href, tag = 'div') =>
    `<${tag}><h3>${link(href)}</h3><p>A shed need not take up the whole of the lawn.</p></${tag}>`;

  test.each([
    [`<p><b>Read also:</b> ${link('/sheds')}</p>`, [0]],
    [`<p>LESEN SIE AUCH | ${link('https://garden.example/sheds')}</p>`, [0]],
    ['<p><a href=/sheds>Don’t miss: Ten sheds for a small garden</a></p>', [0]],
    [card('/sheds'), [0, 0]],
  ])('a teaser goes, however well it scores: %s', (part, kept) => {
    expect(isKept(part)).toEqual(kept);
  });

  test.each([
    [`<p>Read more: ${link('https://other.example/sheds')}</p>`, [1]],
    [`<p>Read more: ${link('//other.example/sheds')}</p>`, [1]],
    [`<p>Read more: ${link('/sheds.pdf')}</p>`, [1]],
    [`<p>Read more: ${link('#sheds')}</p>`, [1]],
    [`<p>Source: ${link('/sheds')}</p>`, [1]],
    [`<p>Related: ${link('/sheds')} shows why.</p>`, [1]],
    [`<ul><li>Dig<li>Related: ${link('/sheds')}</ul>`, [1]],
    [card('https://shop.example/shed'), [1, 1]],
    [card('/sheds', 'section'), [1, 1]],
    [card('/sheds') + card('/huts'), [1, 1, 1, 1]],
    [card('/garden#sheds'), [1, 1]],
    [`<div><h3>${link('/sheds')}</h3><pre>build shed</pre></div>`, [1, 1]],
    [`<div><h3>${link('/sheds')}</h3><ul><li>A tin shed<li>An oak shed</ul></div>`, [1, 1, 1]],
    [[card('/a'), card('/b'), card('/c')].join(TEXT), [1, 1, 1, 1, 1, 1]],
  ])("the author's own reference stays: %s", (part, kept) => {
    expect(isKept(part)).toEqual(kept);
  });
});

test('a URL that is written out under a paragraph is kept', () => {
  const url = 'https://soil.example/beds';
  const part = `<div>Text: a guide has more on this.<div>→ <a href=${url}>${url}</a></div></div>`;
  expect(keptBeside(pageOf(TEXT + part + TEXT))).toEqual([`→ ${url}`]);
});

test('the links to files at the end of a text are kept', () => {
  const files =
    '<p><a href="/plan.PDF?v=2">The plan</a><div><a href=beds.tar.gz>All plans</a></div>';
  const more = '<p><a href=/sheds>Sheds</a>';
  expect(keptBeside(pageOf(TEXT + TEXT + files + more))).toEqual(['The plan', 'All plans']);
});

test.each([
  ['2 Answers', ['2 Answers', 'Dig deeper.', 'Add sand.']],
  ['2 Responses', ['2 Responses']],
])('what is marked up as comments under "%s"', (heading, kept) => {
  const comment = (text) => `<div class=comment><p>${text}</p><p><a href=#r>Reply</a></p></div>`;
  const list = `<div class=comments>${comment('Dig deeper.')}${comment('Add sand.')}</div>`;
  expect(keptBeside(pageOf(`${TEXT}${TEXT}<h2>${heading}</h2>${list}`))).toEqual(kept);
});

test.each([
  ['<div><div>Load the video?</div><label><input type=checkbox>Allow it</label></div>', []],
  ['<ul><li>A fork<input type=checkbox><li>Sand<input type=checkbox></ul>', ['A fork', 'Sand']],
])('a sentence announces a checklist, but no request for consent: %s', (part, kept) => {
  const lines = keptBeside(pageOf(`${TEXT}<p>Text: here is what you need:</p>${part}`));
  expect(lines.map((line) => line.trim())).toEqual(kept);
});

describe('a text that the page has twice', () => {
  const count = (body) => readableText(mainContent(parse(pageOf(body)))).split('Text:').length - 1;
  const OTHER = '<p>Rake the bed level, and water it the day before the seed goes in.</p>';

  test.each([
    `<div class="hidden md:block">${TEXT}${OTHER}</div><div class="md:hidden">${TEXT}${OTHER}</div>`,
    `<div>${TEXT}${OTHER}</div><noscript>${TEXT}${OTHER}</noscript>`,
  ])('is kept once if it is for another screen: %#', (body) => {
    expect(count(body)).toBe(1);
  });

  test.each([
    `<div>${TEXT}${OTHER}</div><div>${TEXT}${OTHER}</div>`,
    `<div class=desktop>${TEXT}</div><div class=mobile>${TEXT}${OTHER}</div>`,
    `<div class=desktop>${TEXT}</div><h2>On a phone</h2><div class=mobile>${TEXT}</div>`,
    `${OTHER}<div>${TEXT}</div><div class=overflow-hidden>${TEXT}</div>`,
  ])('is kept twice if the page means it, or adds to it: %#', (body) => {
    expect(count(body)).toBe(2);
  });
});

test.each([
  '<noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div>',
  '<div id=root></div><footer><h5>Our group</h5><p>We are a family of shops, and have served you since 1999.</p></footer>',
  `<div id=root></div><footer><p>We are a family of shops, and have served you since 1999.</p><p>${'<a href=/a>Garden tools</a>, '.repeat(50)}<p>All of them deliver to your door, on every day of the week.</footer>`,
])('the shell of a page that a script fills has no content: %#', (html) => {
  expect(readableText(mainContent(parse(`<title>Shop</title><body>${html}`)))).toBe('');
});

test.each([
  [
    '<div><h2><a href=https://shop.example/x>A fork</a></h2><img src=a.png><p><a href=https://shop.example/x>$40</a></div>',
    ['A fork', '$40'],
  ],
  [
    '<div id=related-tools><h2>Related tools</h2><p>Bring a rake.</p></div>',
    ['Related tools', 'Bring a rake.'],
  ],
  ['<div class=element><h2>Raking</h2></div>', ['Raking']],
  ['<p><a href=#on>Skip to the next part</a></p>', []],
])('between paragraphs, %s gives %j', (part, lines) => {
  expect(keptBeside(pageOf(TEXT + part + TEXT))).toEqual(lines);
});

test('a gallery at the end of a text keeps its captions', () => {
  const figure = (name) => `<figure><img src=a.png><figcaption>${name}</figcaption></figure>`;
  const gallery = `<div>${figure('March')}${figure('May')}</div>`;
  expect(keptBeside(pageOf(TEXT + gallery))).toEqual(['March', 'May']);
});

test('a listing that says what the headline does is kept', () => {
  const html = `<title>npm install acme queue</title><h1>npm install acme queue</h1><p>Type:</p><pre>npm install acme queue</pre>${TEXT}`;
  expect(readableText(mainContent(parse(html)))).toContain('npm install acme queue');
});
