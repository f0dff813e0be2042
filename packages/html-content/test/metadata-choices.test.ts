import { parse } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { readMetadata } from '../src/index.js';

const read = (html, url?) => readMetadata(parse(html), { url });
const jsonLd = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const meta = (name, content) => `<meta property="${name}" content="${content}">`;
const news = (headline) => jsonLd({ '@type': 'NewsArticle', headline });
const TEXT = `<p>${'Warm the pot first, and let the leaves steep for three minutes before you pour. '.repeat(3)}</p>`;
const below = (line) => read(`<title>Making tea</title><article><h1>Making tea</h1>${line}${TEXT}`);

describe('the title', () => {
  test.each([
    ['<title>Tea at home | Notes</title><h1><a href="/">The Daily Pot</a></h1>', 'Tea at home'],
    ['<title>Tea at home</title><h1 class=site-title>The Daily Pot</h1>', 'Tea at home'],
    ['<title>Tea at home</title><h1><img alt="The Daily Pot"></h1>', 'Tea at home'],
    [
      '<title>Pots | How the best teapots are made</title><h2>Pots</h2><h1>How the best teapots are made</h1>',
      'How the best teapots are made',
    ],
    [
      `${meta('og:site_name', 'Daily Pot')}${meta('og:title', 'Tea at home - Daily Pot Online')}`,
      'Tea at home',
    ],
    [
      `${meta('og:site_name', '茶の新聞')}${meta('og:title', '新茶の季節が始まる：茶の新聞')}`,
      '新茶の季節が始まる',
    ],
    [
      `${meta('og:site_name', '茶の新聞')}${meta('og:title', '新茶の季節が始まる（茶の新聞）')}`,
      '新茶の季節が始まる',
    ],
    [
      '<title>专家：今年的春茶会比去年晚两个星期上市</title>',
      '专家：今年的春茶会比去年晚两个星期上市',
    ],
    [
      `${news('Tee wird teurer - das sind die Gründe')}<title>Tee wird teurer - das sind die Gründe</title>`,
      'Tee wird teurer - das sind die Gründe',
    ],
    [
      '<title>The Daily Pot | Making tea at home</title><h2><a href=/tea>Making tea at home</a></h2>',
      'Making tea at home',
    ],
    ['<title>春茶今天开始上市了_生活频道_茶网</title>', '春茶今天开始上市了'],
    [
      `${meta('og:title', '햇차의 계절이 돌아왔다-생활ㅣ차신문')}<div>햇차의 계절이 돌아왔다</div>`,
      '햇차의 계절이 돌아왔다',
    ],
    [
      '<title>موسم الشاي يبدأ اليوم | أخبار</title><h1>موسم الشاي يبدأ اليوم</h1>',
      'موسم الشاي يبدأ اليوم',
    ],
    [
      `${meta('og:title', 'Ernte: Der Tee wird teurer')}<h1><span class=kicker>Ernte</span> Der Tee wird teurer</h1>`,
      'Ernte: Der Tee wird teurer',
    ],
    [
      `${meta('og:title', 'Der Tee wird teurer')}<h1><span class=kicker>Ernte</span> Der Tee wird teurer</h1>`,
      'Der Tee wird teurer',
    ],
    [
      `${news('Ernte: Der Tee wird teurer')}<p>Ernte<h1>Der Tee wird teurer</h1>`,
      'Ernte: Der Tee wird teurer',
    ],
    [
      `${news('Чай дорожает')}<title>Чай дорожает</title><h1>Что будет с ценами</h1>`,
      'Чай дорожает',
    ],
    [
      '<title>Récolte : le prix du thé monte encore cette année</title>',
      'Récolte : le prix du thé monte encore cette année',
    ],
    [
      '<title>Le thé est « trop cher » selon Lee | Le Pot</title>',
      'Le thé est « trop cher » selon Lee',
    ],
    [
      '<title>Tea is getting dearer - here is what to do</title>',
      'Tea is getting dearer - here is what to do',
    ],
    [meta('og:title', 'Tea&amp;#039;s &amp;quot;new&amp;quot; year'), 'Tea\'s "new" year'],
    [news('A review of <i>The Pot</i>'), 'A review of The Pot'],
    ['<title>When to use &lt;br&gt; and &amp;nbsp;</title>', 'When to use <br> and &nbsp;'],
    [
      `${news('Tea is dearer than it has...')}${meta('og:title', 'Tea is dearer than it has ever been')}`,
      'Tea is dearer than it has ever been',
    ],
    [
      `${meta('og:site_name', 'Daily Pot')}<title>Tea is dearer than ever - Business - Daily Pot</title>`,
      'Tea is dearer than ever',
    ],
    [
      `${news('Tea is dearer, Daily Pot, 18.03.2024')}${meta('og:site_name', 'Daily Pot')}<title>Tea is dearer, Daily Pot, 18.03.2024</title><h1>Tea is dearer</h1>`,
      'Tea is dearer',
    ],
    [
      `${meta('og:title', 'Tea is dearer than ever')}<h1><b>Live</b> Tea is <i>dearer</i> than ever</h1>`,
      'Tea is dearer than ever',
    ],
    [
      `${news('Tea is dearer than ever')}<title>Harvest | Tea is dearer than ever</title><h1>Harvest</h1>`,
      'Tea is dearer than ever',
    ],
  ])('of %s is %s', (html, title) => {
    expect(read(html + TEXT).title).toBe(title);
  });

  test('loses a site that comes first, if the host spells it', () => {
    const html = "<title>Ann Lee's Pots » Archive » Making tea at home</title>";
    expect(read(html, 'https://annlee.example/1').title).toBe('Making tea at home');
  });
});

describe('the authors', () => {
  const NAMES = ['Ann Lee', 'Bo Chen', 'Cy Diaz', 'Di Ross', 'Ed Park'];
  const signed = (title) =>
    NAMES.map((name) => `<div><p><a href=/1>${title}</a><p class=author>${name}</div>`).join('');

  test('of a listing are not those of its cards', () => {
    const cards = signed('How to warm a pot');
    expect(read(`<title>News</title><h1>News</h1>${cards}`).authors).toEqual([]);
    expect(below(`<p>By Flo Grant</p>${TEXT}${cards}`).authors).toEqual(['Flo Grant']);
  });

  test('of a thread are who started it', () => {
    const title = 'How to warm a pot';
    const page = `<title>${title}</title><h1>${title}</h1>${signed(`Re: ${title}`)}`;
    expect(read(page).authors).toEqual(['Ann Lee']);
  });

  test('of a shop are not its makers or customers', () => {
    expect(below(`${meta('og:type', 'product')}<p>By Acme Pots</p>`).authors).toEqual([]);
  });

  test("are not in the site's footer", () => {
    expect(read(`<h1>Making tea</h1>${TEXT}<footer>Created by Acme Web</footer>`).authors).toEqual(
      [],
    );
  });

  test.each([
    ['By Robert (Bob) Sample', ['Robert (Bob) Sample']],
    ['By Ann Lee (Science Desk)', ['Ann Lee']],
    ['By Ann Lee, PhD, and Bo Chen, Jr., Senior Editor', ['Ann Lee', 'Bo Chen, Jr.']],
    ['Posted on March 18, 2024 by ann', ['ann']],
    ['Ein Beitrag von Jan van der Berg', ['Jan van der Berg']],
    ['Par Élise Durand et Marc Petit', ['Élise Durand', 'Marc Petit']],
    ['Автор: Анна Иванова и Борис Петров', ['Анна Иванова', 'Борис Петров']],
    ['Συντάκτης: Άννα Παππά', ['Άννα Παππά']],
    ['بقلم سارة أحمد', ['سارة أحمد']],
    ['2024年3月18日 作者：王芳、李明', ['王芳', '李明']],
    ['<span class=byline>김하늘 기자</span>', ['김하늘']],
    ['Author: Department of Trade and Industry', ['Department of Trade and Industry']],
    ['Photo by Ann Lee', []],
    ['By default (without options) it is hot.', []],
    ['By Monday, the pot was cold.', []],
    ['By hand', []],
    ['<span class=author>Feb 11, 2019</span>', []],
    ['<span class=author>v1.11.1, Aug 2022</span>', []],
    ['<a href=/users/sign_up>Start Free Trial</a>', []],
    ['<a href=https://example.org/licenses/by/4.0/>Creative Commons Attribution</a>', []],
    ['</p><div class=testimonial><b class=author>Ann Lee</b></div><p>', []],
    ['Von Berlin aus fährt der Zug weiter.', []],
    ['<code>author: Ann Lee</code>', []],
    ['A list of <a class=autorefs href=#f>File</a> objects', []],
  ])('of the line %s are %j', (line, authors) => {
    expect(below(`<p>${line}</p>`).authors).toEqual(authors);
  });

  test.each([
    [
      meta('citation_author', 'Ruiz Vega, Marta') + meta('citation_author', 'King, Bo, Jr.'),
      ['Marta Ruiz Vega', 'Bo King, Jr.'],
    ],
    [meta('dc.creator', 'Ann Lee, Bo Chen'), ['Ann Lee', 'Bo Chen']],
    [meta('og:site_name', 'Daily Pot') + meta('author', 'Ann Lee, Daily Pot'), ['Ann Lee']],
    [
      jsonLd({ '@type': 'Report', author: { '@list': [{ givenName: 'Ann', familyName: 'Lee' }] } }),
      ['Ann Lee'],
    ],
    [
      '<p itemscope itemtype=https://schema.org/Article><a itemprop=author href=/a>Ann Lee</a>',
      ['Ann Lee'],
    ],
  ])('of %s are %j', (html, authors) => {
    expect(read(html).authors).toEqual(authors);
  });
});

test.each([
  '<p>Next meeting: 18 March 2024',
  '<p>Received <time datetime=2024-03-18>18 March</time>',
  '<h2>Version 1.4 (2024-03-18)</h2>',
  '<p>18 March 2024 was the day on which the first of the new pots arrived.',
])('%s does not date the page', (line) => {
  expect(below(line).published).toBeNull();
});

test('a dateline dates the page', () => {
  expect(below(TEXT.replace('<p>', '<p>OSLO, March 18, 2024 – ')).published).toBe('2024-03-18');
});

test('a later day that is shown only corrects a date in UTC', () => {
  const published = (date) =>
    below(`${meta('article:published_time', date)}<p>19 March 2024`).published;
  expect(published('2024-03-18T23:30Z')).toBe('2024-03-19');
  expect(published('2024-03-18T23:30+09:00')).toBe('2024-03-18T23:30+09:00');
});

describe('a page with many parts of one rank', () => {
  const sections = (tag) =>
    ['Abstract', 'Contents', 'Index']
      .map((name) => `<section><${tag}>${name}</${tag}>${TEXT}</section>`)
      .join('');

  test('does not take its title from the first chapter', () => {
    expect(read(`<title>Packaging rules</title>${sections('h1')}`).title).toBe('Packaging rules');
  });

  test('has the name of its site for a title, if it declares no other', () => {
    const page = `<title>Teapot.js</title>${sections('h2')}`;
    expect(read(page, 'https://teapotjs.example/').title).toBe('Teapot.js');
  });

  test('is not signed by the author of its first item', () => {
    const items = ['Ann Lee', 'Bo Chen', 'Cy Young', 'Di Park', 'Ed Roe'].map(
      (name) => `<p><a href=/post>Tea</a> <span class=author>${name}</span></p>${TEXT}`,
    );
    expect(read(`<title>The blog</title><h1>The blog</h1>${items.join('')}`).authors).toEqual([]);
  });
});

test.each([
  ['<meta name=author content="Mac &amp; i">', ['Mac & i']],
  ['<p>Posted by Alon Zakai.</p>', ['Alon Zakai']],
  ['<p>Posted by Ann Lee Jr.</p>', ['Ann Lee Jr.']],
])('the authors of %s are %j', (line, authors) => {
  expect(below(line).authors).toEqual(authors);
});

test('the title of a book is above its chapters, and a section with all the text is no chapter', () => {
  const section = (name, text) => `<section><h1>${name}</h1>${text}</section>`;
  const chapters = ['Install', 'Use', 'Repair'].map((name) => section(name, TEXT)).join('');
  expect(read(`<title>v2</title><h1>The Handbook</h1>${chapters}`).title).toBe('The Handbook');
  const post = section('Making tea', TEXT) + section('Letter', 'Sign up') + section('Follow', 'X');
  expect(read(`<title>Notes</title>${post}`).title).toBe('Making tea');
});

test("the name of a book in the page's bar is not its title", () => {
  const page = `<title>E0054 - Error codes index</title><div><h1>Error codes index</h1></div><main><h1 id=a><a href=#a>Error code E0054</a></h1>${TEXT}</main>`;
  expect(read(page).title).toBe('Error code E0054');
  expect(read(page.replace('Error code E0054', 'A cast that fails')).title).toBe('E0054');
});

describe('authors in boxes of their own', () => {
  const box = (name, label = '') =>
    `<div class=line>${label}<a rel=author href=/people/1>${name}</a></div>`;

  test.each([
    [box('Ann Lee') + box('Bo Chen') + box('Eva Ruiz'), ['Ann Lee', 'Bo Chen', 'Eva Ruiz']],
    [box('Ann Lee') + box('Bo Chen', 'Edited by '), ['Ann Lee']],
    [box('Ann Lee') + box('Bo Chen', 'Contributions from '), ['Ann Lee']],
    [box('Bo Chen', 'Reviewed by ') + box('Ann Lee', 'By '), ['Ann Lee']],
    [box('Ann Lee') + TEXT + box('Bo Chen'), ['Ann Lee']],
    [box('Ann Lee') + box('Bo Chen', 'Translated by '), ['Ann Lee']],
    [box('Ann Lee') + box('Senior Garden Correspondent') + box('New York'), ['Ann Lee']],
    [box('Ann Lee') + box('Leeds University'), ['Ann Lee']],
  ])('%s', (lines, authors) => {
    expect(below(lines).authors).toEqual(authors);
  });
});

test('an id in a heading repeats its words, and names no author', () => {
  expect(
    below(`${TEXT}<h2><span id=LoginUserName>LoginUserName</span> option</h2>`).authors,
  ).toEqual([]);
});

test.each([
  '<p>Changes of 14 October 2015</p><p><b>Policy Changes:</b></p>',
  '<table><tr><td><a href=#a>author</a><td><a href=#b>2.1 Author</a></table>',
])('a label or a numbered section is no author: %s', (lines) => {
  expect(below(lines).authors).toEqual([]);
});

test('a work in a list does not date the page', () => {
  const work = '<ul><li>"<a href=/t>Tea at home</a>" by Ann Lee. (11 December, 1998)</ul>';
  expect(below(work).published).toBeNull();
});
