import { parseFragment } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { toMarkdown } from '../src/index.js';
import { convert, writes } from './support.js';

describe('callouts', () => {
  writes([
    [
      '<div class="markdown-alert markdown-alert-tip"><p class=markdown-alert-title><svg></svg>Tip<p>a</div>',
      '> [!TIP]\n> a',
    ],
    [
      '<div class="theme-admonition theme-admonition-danger alert"><div class=admonitionHeading_x>danger</div><div class=admonitionContent_y>a</div></div>',
      '> [!CAUTION]\n> **danger**\n>\n> a',
    ],
    [
      '<div class="warning custom-block"><p class=custom-block-title>WARNING<pre>a</pre></div>',
      '> [!WARNING]\n>\n> ```\n> a\n> ```',
    ],
    [
      '<aside class="starlight-aside starlight-aside--caution"><p class=starlight-aside__title>Caution<p>a</aside>',
      '> [!CAUTION]\n> a',
    ],
    [
      '<div class="callout callout-style-default callout-important"><div class=callout-header>Mind</div><div class=callout-body>a</div></div>',
      '> [!IMPORTANT]\n> **Mind**\n>\n> a',
    ],
    ['<details class=tip><summary>Why</summary>a</details>', '> [!TIP]\n> **Why**\n>\n> a'],
    ['<div class=note><h3 class=title>Note</h3><p>a</div>', '> [!NOTE]\n> a'],
    [
      '<div class=admonitionblock><table><tr><td class=icon><i title=Tip></i><td class=content>a</table></div>',
      '> [!TIP]\n> a',
    ],
    ['<dl class="section note"><dt>Note<dd>a</dl>', '> [!NOTE]\n> a'],
    ['<div role=doc-tip>a</div>', '> [!TIP]\n> a'],
    ['<p class=note><b>Note:</b> a', '> [!NOTE]\n> **Note:** a'],
    ['<ul><li>a<div class="alert alert-info">b</div></ul>', '- a\n  > [!NOTE]\n  > b'],
    ['<div class="alert alert-warning"><p>Warning</div>', '> [!WARNING]\n> **Warning**'],
    ['<div class="admonition note"></div>', ''],
    ['<div class=note>a</div><p class=text-danger>b<div class=info>c</div>', 'a\n\nb\n\nc'],
    ['<div role=note aria-label="source link">a</div>', 'a'],
    ['<blockquote>[!NOTE]<br>a</blockquote>', '> \\[!NOTE]\\\n> a'],
  ]);
});

describe('tabs', () => {
  writes(
    [
      '<div><div role=tablist><button role=tab>A</button><button role=tab>B</button></div></div><div><div role=tabpanel>a</div><div role=tabpanel hidden>b</div></div>',
      '<ul class="nav nav-tabs"><li><a href=#x>A</a><li><a href=#y>B</a></ul><div><div id=x>a</div><div id=y style=display:none>b</div></div>',
      '<ul role=tablist><li role=tab id=q><a href=#2>B</a><li role=tab id=p>A</ul><p role=tabpanel aria-labelledby=p>a<p role=tabpanel aria-labelledby=q>b',
      '<div class=tabbed-set><input type=radio id=p><input type=radio id=q><div class=tabbed-labels><label for=p>A</label><label for=q>B</label></div><div class=tabbed-content><div>a</div><div>b</div></div></div>',
      '<div class=sd-tab-set><input type=radio id=p><label for=p>A</label><div>a</div><input type=radio id=q><label for=q>B</label><div>b</div></div>',
    ].map((html) => [html, '**A**\n\na\n\n**B**\n\nb']),
  );
  writes([
    ['<div role=tablist><button role=tab>A</button><button role=tab>B</button></div>', 'A B'],
    [
      '<div role=tablist><button role=tab>A</button><button role=tab aria-selected=true>B</button></div><p role=tabpanel>b',
      'A\n\n**B**\n\nb',
    ],
  ]);
});

describe('listings', () => {
  writes([
    [
      '<pre><span class=line>a</span><span class=line></span><span class=line> b</span></pre>',
      '```\na\n\n b\n```',
    ],
    ['<pre><span class=line>a</span><br><span class=line>b</span><br></pre>', '```\na\nb\n```'],
    [
      '<pre><span class=line>a\n</span><span class=line>\n</span><span class=line>b</span></pre>',
      '```\na\n\nb\n```',
    ],
    ['<pre><code>a</code><code>b</code></pre>', '```\na\nb\n```'],
    [
      '<div style="font-family:Consolas;white-space:pre"><div>a</div><br><div>  b</div></div>',
      '```\na\n\n  b\n```',
    ],
    [
      '<div class=fragment><div class=line>a</div>\n<div class=line>  b</div></div>',
      '```\na\n  b\n```',
    ],
    ['<div style=white-space:pre-wrap>a\nb</div>', 'a\\\nb'],
    ['<div class=example-header><span>js</span></div><pre>a</pre>', '```js\na\n```'],
    [
      '<div class=language-sh><button>Copy</button><span class=lang>sh</span><pre>a</pre></div>',
      '```sh\na\n```',
    ],
    [
      '<pre><div class=code-header>python<button>Copy</button></div><div><code>a</code></div></pre>',
      '```python\na\n```',
    ],
    ['<h2>Python</h2><pre>a</pre>', '## Python\n\n```\na\n```'],
    [
      '<div class="highlight-shell-session notranslate"><div class=highlight><pre>a</pre></div></div>',
      '```shell-session\na\n```',
    ],
    [
      '<pre class="rust example">a</pre><pre lang=go>b</pre><pre lang=en>c</pre>',
      '```rust\na\n```\n\n```go\nb\n```\n\n```\nc\n```',
    ],
    ['<div class=lang-en><pre>a</pre></div>', '```\na\n```'],
    [`<div class=code data-lang=${'a'.repeat(50)}><pre>a</pre></div>`, '```\na\n```'],
  ]);
});

describe('permalinks', () => {
  writes([
    ['<h2 id=a><a href=#a aria-hidden=true>#</a> A</h2>', '## A'],
    ['<h2 id=a><a href=#a>A</a></h2>', '## A'],
    ['<h2 id=a>A</h2><a href=#a><svg></svg><span class=sr-only>Section A</span></a>', '## A'],
    ['<h2><a href=#b>A</a></h2>', '## [A](#b)'],
    ['<p>See <a href=#b>§</a>', 'See [§](#b)'],
  ]);
});

describe('media and icons', () => {
  writes([
    ['<iframe title=Digging src=/v></iframe>', '[Digging](/v)'],
    ['<video><source src=https://a.example/v.mp4>No video</video>', '<https://a.example/v.mp4>'],
    ['<audio controls src=a.mp3></audio>', '[a.mp3](a.mp3)'],
    ['<iframe src=about:blank data-src=/v></iframe>', '[/v](/v)'],
    ['<iframe src=/count width=0></iframe><iframe src=javascript:a></iframe>', ''],
    ['<picture><source srcset="a.jpg 1x"><img alt=A></picture>', '![A](a.jpg)'],
    [
      '<table><tr><th>a<th>b<tr><td><svg><title>Yes</title></svg><td><i title=No></i></table>',
      '| a | b |\n| --- | --- |\n| Yes | No |',
    ],
    ['<a href=/a>b<svg role=img aria-label=External></svg></a>', '[b](/a)'],
    ['<p><svg role=img aria-label=Yes></svg><span class=sr-only>Yes</span>', 'Yes'],
  ]);

  test('links and images can go without their URLs', () => {
    const html = '<a href=/a>b <img src=c.png alt=d></a> <iframe title=e src=/f></iframe>';
    expect(convert(html, { links: 'text' })).toBe('b ![d](c.png) e');
    expect(convert(html, { images: 'alt' })).toBe('[b d](/a) [e](/f)');
    expect(() => convert(html, { links: 'none' })).toThrow(
      "options.links must be 'inline' or 'text'",
    );
    expect(() => convert(html, { images: true })).toThrow(
      "options.images must be 'inline' or 'alt'",
    );
  });
});

describe('styles', () => {
  writes([
    ['<b>a <span style=font-weight:400>b</span> c</b>', '**a** b **c**'],
    [
      '<i style=font-style:normal>a</i> <span style="font: italic 700 1em/2 serif">b</span>',
      'a ***b***',
    ],
    ['<span style=mso-bidi-font-weight:bold>a</span>', 'a'],
    [
      '<span style=text-decoration:line-through>a</span> b<span style=vertical-align:super>2</span>',
      '~~a~~ b<sup>2</sup>',
    ],
    ['<h2><span style=font-weight:700>a</span></h2>', '## a'],
  ]);
});

describe('tables of data', () => {
  const HEAD = '|  |  |\n| --- | --- |\n';
  const many = '<p>b'.repeat(15);
  const joined = Array(15).fill('b').join('<br>');
  writes([
    ['<table><tr><td><p>a<p>b<td><div><p>c</div></table>', `${HEAD}| a<br>b | c |`],
    [`<table><tr><td>a<td>${many}<tr><td>c<td>d</table>`, `${HEAD}| a | ${joined} |\n| c | d |`],
    ['<table><tr><td><img src=a.png><td>b</table>', '![](a.png)\n\nb'],
    ['<table><tr><td><a href=/a>a</a><br><a href=/b>b</a><td>c</table>', '[a](/a)\\\n[b](/b)\n\nc'],
  ]);

  test.each([
    ['tbody', '<tr><td>a<td>b'],
    ['tr', '<td>a<td>b'],
    ['table', '<tbody><tr><td>a<td>b'],
  ])('what was parsed in a %s is a table', (context, html) => {
    expect(toMarkdown(parseFragment(html, { context }))).toBe(`${HEAD}| a | b |`);
  });
});

describe('streamed pages', () => {
  writes([
    ['<p>a <template id=P:1></template></p><div hidden id=S:1>b</div>', 'a b'],
    ['<!--$?--><template id=B:0></template>Loading<!--/$-->', 'Loading'],
    ['<template id=P:1></template><div hidden id=S:1>a<template id=P:1></template></div>', 'a'],
  ]);
});

test('a number with an exponent is one in YAML 1.1 too', () => {
  expect(convert('', { frontMatter: { a: 1e-7, b: -1.5e21 } })).toBe(
    '---\na: 1.0e-7\nb: -1.5e+21\n---',
  );
});
