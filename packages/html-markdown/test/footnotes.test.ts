import { describe } from 'vitest';
import { writes } from './support.js';

const SOW = 'Sow[^1].\n\n[^1]: Wait.';
const mark = (id, label = id) => `<sup><a href=#n${id}>${label}</a></sup>`;

describe('the spellings of footnotes', () => {
  writes(
    [
      // GitHub
      '<p>Sow<sup><a href=#user-content-fn-a id=user-content-fnref-a data-footnote-ref>1</a></sup>.<section data-footnotes class=footnotes><h2 class=sr-only>Footnotes</h2><ol><li id=user-content-fn-a><p>Wait. <a href=#user-content-fnref-a data-footnote-backref>↩</a></ol></section>',
      // MediaWiki
      '<p>Sow<sup id=cite_ref-1 class=reference><a href=#cite_note-1><span>[</span>1<span>]</span></a></sup>.<ol class=references><li id=cite_note-1><span class=mw-cite-backlink>^ <a href=#cite_ref-1><sup>a</sup></a></span> <span class=reference-text>Wait.</span></ol>',
      // Word
      '<p>Sow<a href=#_ftn1 name=_ftnref1><span class=MsoFootnoteReference>[1]</span></a>.<div><hr><div id=ftn1><p class=MsoFootnoteText><a href=#_ftnref1 name=_ftn1><span>[1]</span></a> Wait.</div></div>',
      // Google Docs
      '<p>Sow<sup><a href=#ftnt1 id=ftnt_ref1>[1]</a></sup>.<hr><div><p><a href=#ftnt_ref1 id=ftnt1>[1]</a><span>&nbsp;Wait.</span></div>',
      // Sphinx 4
      '<p>Sow<a class="footnote-reference brackets" href=#f id=r>1</a>.<dl class=footnote><dt class=label id=f><span class=brackets><a class=fn-backref href=#r>1</a></span><dd><p>Wait.</dl>',
      // DocBook
      '<p>Sow<a href=#ftn.a class=footnote><sup id=a>[1]</sup></a>.<div id=ftn.a class=footnote><p><a href=#a><sup>[1] </sup></a>Wait.</div>',
      // Texinfo
      '<p>Sow<a class=footnote id=DOCF1 href=#FOOT1><sup>1</sup></a>.<h5><a id=FOOT1 href=#DOCF1>(1)</a></h5><p>Wait.',
      // Org
      '<p>Sow<sup><a id=fnr.1 href=#fn.1>1</a></sup>.<div class=footdef><sup><a id=fn.1 href=#fnr.1>1</a></sup> <div><p>Wait.</div></div>',
      // An e-book
      '<p>Sow<a id=r></a><a href=#f>[1]</a>.<div class=footnote><p><a id=f></a><a href=#r>[1]</a><p>Wait.</div>',
      // mdBook
      '<p>Sow<sup class=footnote-reference><a href=#a>1</a></sup>.<div class=footnote-definition id=a><sup>1</sup><p>Wait.</div>',
      // A newsletter
      '<p>Sow<a class=footnote-anchor id=r href=#f>1</a>.<div class=footnote><a id=f href=#r>1</a><div><p>Wait.</div></div>',
      // Plain anchors
      `<p>Sow${mark(1)}.<p><a name=n1></a>1. Wait.`,
      '<p>Sow[<a href=#f1n>1</a>].<br><br>[<a name=f1n>1</a>] Wait.',
      `<p>Sow${mark(1)}.<table><tr id=n1><td>1<td>Wait.</table>`,
      `<p>Sow${mark(1)}.<aside id=n1 role=doc-footnote hidden>Wait.</aside>`,
      `<p>Sow${mark(1)}.<div hidden><p id=n1 role=doc-footnote>Wait.</div>`,
      // Sidenotes
      '<p>Sow<label for=s class="margin-toggle sidenote-number"></label><input type=checkbox id=s class=margin-toggle><span class=sidenote>Wait.</span>.',
      '<p>Sow<span class="ltx_note ltx_role_footnote"><sup class=ltx_note_mark>1</sup><span class=ltx_note_content><span class="ltx_tag ltx_tag_note">1</span>Wait.</span></span>.',
    ].map((html) => [html, SOW]),
  );
});

describe('marks and notes', () => {
  writes([
    [`<p>a${mark(1)}<ol><li id=n1>b<li id=n2>c</ol><p>d`, 'a[^1]\n\n2. c\n\nd\n\n[^1]: b'],
    [`<p>a${mark(1)}<ol><li id=n1>b${mark(2)}<li id=n2>c</ol>`, 'a[^1]\n\n[^1]: b[^2]\n\n[^2]: c'],
    [
      `<p>a${mark(1)}${mark(2)}<p id=n1>[1] b<p>c<p id=n2>[2] d<p>e`,
      'a[^1][^2]\n\ne\n\n[^1]: b\n\n    c\n\n[^2]: d',
    ],
    [
      `<p>a${mark(1)}<p id=n1>[1] b<p>c${mark(2)}<p id=n2>[2] d`,
      'a[^1]\n\nc[^2]\n\n[^1]: b\n\n[^2]: d',
    ],
    [
      `<p>a${mark(1)}${mark(2, 1)}<ol><li id=n1>1 in 5</ol><ol><li id=n2>c</ol>`,
      'a[^1][^2]\n\n[^1]: 1 in 5\n\n[^2]: c',
    ],
    [`<p>${mark(1)}: a<ol><li id=n1>b</ol>`, '[^1]\\: a\n\n[^1]: b'],
    [`<p hidden>${mark(1)}</p><ol><li id=n1>b</ol>`, '1. b'],
    [`<pre>a${mark(1)}</pre><ol><li id=n1>b</ol>`, '```\na1\n```\n\n1. b'],
    [
      '<p id=p>a<sup><a href=#n1>1</a></sup><ol><li id=n1>See <a href=#p>the first part</a></ol>',
      'a[^1]\n\n[^1]: See [the first part](#p)',
    ],
  ]);
});

describe('what is no footnote', () => {
  writes([
    [`<p>a${mark(1)}`, 'a<sup>[1](#n1)</sup>'],
    ['<p><a href=#s>1</a><h2 id=s>1. Soil</h2>', '[1](#s)\n\n## 1. Soil'],
    ['<p><a href=#s>2</a><ol><li id=s>Dig</ol>', '[2](#s)\n\n1. Dig'],
    [
      `<p>${mark(1)} ${mark(1, 2)}<div id=n1 class=notes>b</div>`,
      '<sup>[1](#n1)</sup> <sup>[2](#n1)</sup>\n\nb',
    ],
    ['<p>a[^1]<p>[^1]: b', 'a\\[^1]\n\n\\[^1]\\: b'],
  ]);
});
