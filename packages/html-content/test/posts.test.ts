import { parse, serialize } from '@x/html-ast';
import { readPosts } from '@x/html-content';
import { readableText } from '@x/html-query';
import { describe, expect, test } from 'vitest';

const POSTS = [
  { author: 'ann_42', day: '3 May 2024', text: 'My kettle leaks at the seam. Can it be mended?' },
  { author: 'admin', day: '4 May 2024', text: 'Not safely. A new one costs less than the solder.' },
  { author: 'Cy Young', day: '5 May 2024', text: 'Thanks!' },
];
const EXPECTED = POSTS.map(({ author, text }, i) => [author, `2024-05-0${i + 3}`, text]);

const ARTICLE = `<article><h1>Kettles</h1><p class="byline">By Dee Ray, <time>1 May 2024</time></p>
  <div class="post-content"><p>${'A kettle boils water. '.repeat(40)}</p></div></article>`;

const page = (body) => `<!doctype html><html lang="en"><title>Leaking kettle</title>
  <nav><a href="/">Home</a> <a href="/members/">Members</a></nav>${body}<footer>© 2024 Tea Talk</footer>`;
const each = (template, posts = POSTS) => posts.map(template).join('');
const summary = (html) =>
  readPosts(parse(html)).map(({ author, published, content }) => [
    author,
    published?.slice(0, 10) ?? null,
    readableText(content).trim(),
  ]);
const script = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;

const withCard = ({ author, day, text }) => `<div class="post">
  <dl class="postprofile"><dt><a href="member.php?u=1">${author}</a><dd>Posts: 12<dd>Joined: 2 June 2011</dl>
  <div class="postbody"><ul class="post-buttons"><li><a href="#">Quote</a></ul><p class="author">${day}, 09:15</p>
  <div class="content">${text}</div><div class="signature">Life is too short for bad tea, says ${author}.</div></div></div>`;

test.each([
  ['cards, buttons and signatures', each(withCard)],
  [
    'a table without names',
    `<table>${each(
      ({ author, day, text }) =>
        `<tr><td><b>${author}</b><br>Registered: 2 June 2011</td><td><div>${day} 09:15</div><div>${text}</div></td></tr>`,
    )}</table>`,
  ],
  [
    'a row for the header and one for the text',
    `<table>${each(
      ({ author, day, text }) =>
        `<tr><td><a href="/user/1">${author}</a> ${day}</td></tr><tr><td>${text}</td></tr>`,
    )}</table>`,
  ],
  [
    'a definition list',
    `<dl>${each(({ author, day, text }) => `<dt><a class="user">${author}</a> <i>${day}</i><dd>${text}`)}</dl>`,
  ],
  [
    'bylines after the text',
    each(
      ({ author, day, text }) =>
        `<div class="message">${text}</div><div><a class="username">${author}</a> <time>${day}</time></div>`,
    ),
  ],
  [
    'generated class names',
    each(
      ({ author, day, text }) =>
        `<div class="x9f"><div class="k2"><a href="/@a">${author}</a><time>${day}</time></div><div class="q7">${text}</div><button>Like</button></div>`,
    ),
  ],
  [
    'comments under an article, with no element for their text',
    `${ARTICLE}<ol>${each(
      ({ author, day, text }) =>
        `<li class="comment"><div><cite class="fn">${author}</cite> says: <time>${day}</time></div><p>${text}</p><div class="reply"><a href="#r">Reply</a></div></li>`,
    )}</ol>`,
  ],
  [
    'replies inside the comments that they answer',
    ARTICLE +
      each(
        ({ author, day, text }) =>
          `<div class="comment"><span class="author">By ${author}</span> <time>${day}</time><div class="comment-text">${text}</div>`,
      ),
  ],
  [
    'a first post with a template of its own',
    `<h1>Leaking kettle</h1><div class="topic"><a class="username">ann_42</a> <time>3 May 2024</time><div class="body">${POSTS[0].text}</div></div>
    ${each(({ author, day, text }) => `<section class="reply"><a class="username">${author}</a> <time>${day}</time><p>${text}</p></section>`, POSTS.slice(1))}`,
  ],
  [
    'microdata, in which a remark on an answer is no post',
    `<div itemscope itemtype="https://schema.org/Question">${each(
      (
        { author, day, text },
        i,
      ) => `${i ? '<div itemprop="suggestedAnswer" itemscope itemtype="https://schema.org/Answer">' : '<div>'}
        <div itemprop="text">${text}</div><meta itemprop="author" content="${author}"><meta itemprop="dateCreated" content="${day}">
        <p itemprop="comment" itemscope itemtype="https://schema.org/Comment"><span itemprop="text">Good point.</span></p></div>`,
    )}</div>`,
  ],
  [
    'JSON-LD alone',
    script({
      '@type': 'DiscussionForumPosting',
      author: { name: 'ann_42' },
      datePublished: '2024-05-03',
      text: POSTS[0].text,
      comment: EXPECTED.slice(1).map(([author, datePublished, text]) => ({
        '@type': 'Comment',
        author,
        datePublished,
        text: `<p>${text}</p>`,
      })),
    }),
  ],
  [
    'a sidebar of recent posts',
    `${each(withCard)}<aside>${each(({ day }, i) => `<div class="content"><a href="/u/${i}">bo${i}</a> ${day} Which ${'very '.repeat(i)}green tea?</div>`)}</aside>`,
  ],
])('%s', (_, body) => {
  expect(summary(page(body))).toEqual(EXPECTED);
});

test('one comment under an article', () => {
  const comment = `<div class="comment"><b class="author">Bo</b> <time>2 May 2024</time><div class="text">Well put.</div></div>`;
  expect(summary(page(ARTICLE + comment))).toEqual([['Bo', '2024-05-02', 'Well put.']]);
});

test('posts that are kept in a <noscript>', () => {
  expect(summary(page(`<noscript>${each(withCard)}</noscript>`))).toEqual(EXPECTED);
});

test('a column that is named for having a sidebar is none', () => {
  const rules = `<div>${'Be kind to each other. '.repeat(80)}</div>`;
  expect(summary(page(`${rules}<div class="main--withSidebar">${each(withCard)}</div>`))).toEqual(
    EXPECTED,
  );
});

test('comments that are marked as recent are posts, but not a widget that lists them', () => {
  const comments = each(
    ({ author, day, text }) =>
      `<li class="comment recent-comment"><b class="author">${author}</b> <time>${day}</time><div class="text">${text}</div>`,
  );
  expect(summary(page(`${ARTICLE}<ol class="comments">${comments}</ol>`))).toEqual(EXPECTED);
  expect(summary(page(`${ARTICLE}<ol class="recent-comments">${comments}</ol>`))).toEqual([]);
});

describe('dates', () => {
  const datesOf = (...dates) => {
    const post = ({ author, text }, i) =>
      `<div class="post"><a class="username">${author}</a> ${dates[i]}<div class="post-text">${text}</div></div>`;
    const rules = `<div>${'Be kind to each other. '.repeat(80)}</div>`;
    return readPosts(parse(page(each(post) + rules))).map(({ published }) => published);
  };

  test.each([
    [['11-29-2024', '12-07-2024', '12-08-2024'], '2024-12-07'],
    [['29/06/2024', '12/07/2024', '12/08/2024'], '2024-07-12'],
    [['11/06/2024', '12/07/2024', '12/08/2024'], null],
  ])('the other posts tell the day from the month in %j', (days, second) => {
    expect(datesOf(...days.map((day) => `<span class="date">${day}</span>`))[1]).toBe(second);
  });

  test('a tooltip or a Unix time says how long ago', () => {
    const ago = (attribute) => `<span class="time" ${attribute}>2 years ago</span>`;
    expect(
      datesOf(
        ago('data-tooltip="3 May 2024"'),
        ago('data-timestamp="1714814100"'),
        ago('data-id="1714814100"'),
      ),
    ).toEqual(['2024-05-03', '2024-05-04T09:15:00Z', null]);
  });
});

describe('content', () => {
  const contentOf = (text, head = '') => {
    const posts = [{ ...POSTS[0], text }, ...POSTS.slice(1)];
    const [first] = readPosts(parse(head + page(each(withCard, posts))));
    expect(first).toMatchObject({ author: 'ann_42', published: '2024-05-03T09:15' });
    return serialize(first.content);
  };

  test.each([
    '<blockquote><cite><a href="/user/2">bo</a> wrote on 1 May 2020:</cite>Tea?</blockquote>Yes.',
    '<pre><code><span class="signature">boil()</span> <span class="comment">// hot</span></code></pre>',
    'Ask <a class="username" href="/user/2">bo</a>, who had one on <time>1 May 2020</time>.',
    '<p>One.</p><p>Two.</p><ul><li>Three</li></ul><table><tbody><tr><td>4</td></tr></tbody></table>',
    '<img src="leak.jpg">',
  ])('keeps %s', (text) => {
    expect(contentOf(text)).toBe(text);
  });

  test.each([
    ['Hi<div class="last-edit">Last edited by bo</div><button>Expand</button>', 'Hi'],
    ['<a href="javascript:go()" onclick="go()">Hi</a><script>go()</script>', '<a>Hi</a>'],
    ['<div class="spoiler" style="display:none">Hi</div>', '<div class="spoiler">Hi</div>'],
    [
      '<img data-src="a.jpg"><noscript><img src="a.jpg"></noscript>',
      '<img data-src="a.jpg" src="a.jpg">',
    ],
  ])('cleans %s', (text, expected) => {
    expect(contentOf(text)).toBe(expected);
  });

  test('links lead where they did in the page', () => {
    const base = '<base href="https://example.com/forum/">';
    expect(contentOf('<a href="a">Hi</a>', base)).toBe(
      '<a href="https://example.com/forum/a">Hi</a>',
    );
  });
});

test.each(['2 days ago', 'Yesterday', '03/04/2024'])('"%s" gives no date', (day) => {
  const posts = POSTS.map((post) => ({ ...post, day }));
  expect(summary(page(each(withCard, posts))).map(([, published]) => published)).toEqual([
    null,
    null,
    null,
  ]);
});

test.each([
  ['an empty page', ''],
  ['an article', ARTICLE],
  [
    'teasers',
    each(
      ({ author, day, text }, i) =>
        `<article class="post"><h2><a href="/${i}">${['Tea', 'Mending a kettle', 'Cups'][i]}</a></h2><a rel="author">${author}</a> <time>${day}</time><div class="content">${text}</div></article>`,
    ),
  ],
  [
    'a list of threads',
    `<table class="forum">${each(
      ({ author, day, text }, i) =>
        `<tr><td><a href="/t/${i}">${text} (${i})</a><td><a href="/user/${i}">${author}</a><td>${day} 09:15`,
    )}</table>`,
  ],
  ['a changelog', each(({ day, text }) => `<section><h2>${day}</h2><div>${text}</div></section>`)],
  [
    'reviews',
    `${ARTICLE}<div class="reviews">${each(({ author, day, text }) => `<div><b class="author">${author}</b> <time>${day}</time><p>${text}</p></div>`)}</div>`,
  ],
  [
    'frequent questions',
    script({
      '@type': 'FAQPage',
      mainEntity: [
        {
          '@type': 'Question',
          name: 'Why?',
          acceptedAnswer: { '@type': 'Answer', text: 'Because.' },
        },
      ],
    }),
  ],
])('%s has no posts', (_, body) => {
  expect(summary(page(body))).toEqual([]);
});

test('the page is not changed, and replies may nest deeply', () => {
  const reply = (i) =>
    `<div class="comment"><a class="author">u${i}</a> <time>3 May 2024</time><div class="text">Reply ${i.toString(36)}</div>`;
  const html = Array.from({ length: 3000 }, (_, i) => reply(i)).join('');
  const document = parse(html, { limits: { maxDepth: Infinity } });
  const before = serialize(document);
  expect(readPosts(document).map(({ author }) => author)).toEqual(
    Array.from({ length: 3000 }, (_, i) => `u${i}`),
  );
  expect(serialize(document)).toBe(before);
});

test('a string is refused', () => {
  expect(() => readPosts('<p>' as never)).toThrow(/parse it/);
});
