// Shortened from what generators write, and from ordinary pages that only look like it.
import { describe } from 'vitest';
import { writes } from './support.js';

const mark = (id, label) => `<sup><a href=#${id}>${label}</a></sup>`;
const note = (id, text) => `<div class=footnote-definition id=${id}><sup>1</sup><p>${text}</div>`;
const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const math = (tex) => `<math class=ltx_Math alttext="${tex}"></math>`;

describe('footnotes', () => {
  writes([
    // MediaWiki's groups
    ...[
      ['lower-alpha 1', 'lower-alpha-1'],
      ['Anm. 1', 'anm-1'],
      ['注 1', 'note-1'],
    ].map(([label, written]) => [
      `<p>Sow<sup id=r><a href=#n>[${label}]</a></sup><ol><li id=n><a href=#r>↑</a> Wait.</ol>`,
      `Sow[^${written}]\n\n[^${written}]: Wait.`,
    ]),
    // markdown-it's second mark for a note
    [
      '<p>A<sup class=footnote-ref><a href=#n>[1]</a></sup> B<sup class=footnote-ref><a href=#n>[1:1]</a></sup><ol><li id=n>Wait.</ol>',
      'A[^1] B[^1]\n\n[^1]: Wait.',
    ],
    // mdBook leaves a note where its author wrote it.
    [`${note('a', 'Wait.')}<p>Sow${mark('a', 1)}`, 'Sow[^1]\n\n[^1]: Wait.'],
    [
      `<p>A${mark('a', 1)}${note('b', 'Two.')}${note('a', 'One.')}<p>B${mark('b', 1)}`,
      'A[^1]\n\nB[^2]\n\n[^1]: One.\n\n[^2]: Two.',
    ],
    [`${note('a', 'Wait.')}<p>Sow<p hidden>${mark('a', 1)}`, 'Sow\n\n<sup>1</sup>\n\nWait.'],
    [
      `<p>Sow${mark('a', 1)}<div class=footnote id=a><a href=#a>1</a> Wait.</div>`,
      'Sow[^1]\n\n[^1]: Wait.',
    ],
    ['<p>See <a href=#t>[Table 1]</a><ol><li id=t>Beds</ol>', 'See [\\[Table 1\\]](#t)\n\n1. Beds'],
    ['<p>Tea<br><span class=footnote>With tax</span>', 'Tea\\\nWith tax'],
  ]);
});

describe('callouts', () => {
  writes([
    // Ghost
    [
      '<div class="kg-card kg-callout-card"><div>💡</div><div>Water.</div></div>',
      '> [!TIP]\n> 💡\n>\n> Water.',
    ],
    // Quarto
    [
      '<div class="callout callout-warning"><div class=callout-title-container><span class=screen-reader-only>Warning</span>Frost</div><p>Cover.</div>',
      '> [!WARNING]\n> **Frost**\n>\n> Cover.',
    ],
    // Material for MkDocs
    [
      '<details class=info><summary>Soil</summary>Dig.</details>',
      '> [!NOTE]\n> **Soil**\n>\n> Dig.',
    ],
    ['<div class="alert is-warning">Frost.</div>', '> [!WARNING]\n> Frost.'],
    ['<div class="alert alert-primary"><h4>Note</h4>Dig.</div>', '> [!NOTE]\n> Dig.'],
    ['<blockquote class=prompt-tip>Dig.</blockquote>', '> [!TIP]\n> Dig.'],
    // Docusaurus draws every <details> as an alert.
    ['<details class="details_lb9f alert alert--info">Dig.</details>', 'Dig.'],
    ['<div class="alert alert-success">Added to your cart.</div>', 'Added to your cart.'],
    ['<div class="alert alert-danger" aria-live=polite>Try again.</div>', 'Try again.'],
    ['<aside class=notice__warning role=status>Saved.</aside>', 'Saved.'],
    ['<div role=note>News</div>', 'News'],
    ['<div class=callout>Twice the harvest</div>', 'Twice the harvest'],
  ]);
});

describe('code', () => {
  writes([
    // VitePress
    [
      '<div class=language-text><button class=copy></button><span class=lang>text</span><pre><code>a</code></pre><div class=line-numbers-wrapper><span>1</span><br></div></div>',
      fenced('text', 'a'),
    ],
    // Prism
    [
      '<div class=code-toolbar><pre class=language-js>a</pre><div class=toolbar><span>JavaScript</span><button>Copy</button></div></div>',
      fenced('js', 'a'),
    ],
    ['<pre>a</pre><div class=header>Go</div>', `${fenced('', 'a')}\n\nGo`],
    // Hugo and Pygments, without style sheets
    ['<pre><span style="user-select:none">1</span><span>a</span></pre>', fenced('', 'a')],
    ['<pre><span style="padding-right: 5px"> 9</span>a</pre>', fenced('', 'a')],
    ['<pre><span style="color:red">1</span>a</pre>', fenced('', '1a')],
    // A gist
    [
      `<table class=highlight data-tagsearch-lang=Python>${['a', '\n', '  b'].map((line) => `<tr><td class=blob-num></td><td class=blob-code>${line}</td></tr>`).join('\n')}</table>`,
      fenced('python', 'a\n\n  b'),
    ],
    ['<div class="highlight highlight-text-html-basic"><pre>a</pre></div>', fenced('html', 'a')],
    ['<pre><code class="language-rust,ignore">a</code></pre>', fenced('rust', 'a')],
    // LaTeXML
    [
      '<div class="ltx_listing ltx_lst_language_C ltx_lstlisting"><div><a href=x download>⬇</a></div><div class=ltx_listingline>a</div><div class=ltx_listingline>  b</div></div>',
      fenced('C', 'a\n  b'),
    ],
  ]);
});

describe('tables of equations', () => {
  writes([
    [
      `<table><tr><td><td>${math('a')}<td>${math('=|b|')}<td><span>(1)</span><tr><td><td><td>${math('=c')}<td></table>`,
      '$$a =|b|$$\n\n(1)\n\n$$=c$$',
    ],
    [`<table class=ltx_equation><tr><td>${math('a')}<tr hidden><td>${math('b')}</table>`, '$a$'],
    [`<table class=ltx_equation><tr><td><td>${math('a')}<td></table>`, '$$a$$'],
    [
      `<table><tr><td>${math('a')}<td>${math('b')}<tr><td>${math('c')}<td>${math('d')}</table>`,
      '|  |  |\n| --- | --- |\n| $a$ | $b$ |\n| $c$ | $d$ |',
    ],
  ]);
});

describe('tabs', () => {
  writes([
    // VitePress
    [
      '<div class=tabs><input type=radio id=a><label for=a>A</label><input type=radio id=b><label for=b>B</label></div><div class=blocks><div>1</div><div>2</div></div>',
      '**A**\n\n1\n\n**B**\n\n2',
    ],
    [
      '<ul class=tabs><li><a href=#a>Beds</a></ul><section id=a><h2>Beds</h2></section>',
      '- [Beds](#a)\n\n## Beds',
    ],
  ]);
});

describe('two versions of a listing behind a switch', () => {
  writes([
    [
      '<pre><input type=checkbox><code class=language-js>a()\n// b</code><code>c()</code></pre>',
      fenced('js', 'a()\n// b\nc()'),
    ],
  ]);
});
