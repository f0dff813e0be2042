import { describe } from 'vitest';
import { writes } from './support.js';

describe('text', () => {
  writes([
    [
      '<p>snake_case, 2 * 3, a &lt; b, AT&amp;T, C:\\x [1] C# 1.5',
      'snake_case, 2 * 3, a < b, AT&T, C:\\x [1] C# 1.5',
    ],
    ['<p>_a_ *b* &lt;i&gt; &amp;amp; [a](b) `c`', '\\_a\\_ \\*b\\* \\<i> \\&amp; [a]\\(b) \\`c\\`'],
    ['<p># a<br>1. b<br>- c<br>&gt; d<br>===', '\\# a\\\n1\\. b\\\n\\- c\\\n\\> d\\\n\\==='],
    ['<p>$5 to $8', '\\$5 to \\$8'],
    ['<p>see https://a.example or www.b.example', 'see https\\://a.example or www\\.b.example'],
  ]);
});

describe('emphasis', () => {
  writes([
    ['<p>a<b> b </b>c', 'a **b** c'],
    ['<p><i>a<br></i>b', '*a*\\\nb'],
    ['<p>a<em>"b"</em>c', 'a<em>"b"</em>c'],
    ['<p>un<b>believ</b>able', 'un**believ**able'],
    ['<p><b>a</b><b>b</b><i></i>', '**ab**'],
    ['<p><del>a</del> x<sup>2</sup> H<sub>2</sub>O', '~~a~~ x<sup>2</sup> H<sub>2</sub>O'],
    ['<b><p>a<p>b</b>', '**a**\n\n**b**'],
    ['<p><code>a`b</code> <kbd>Ctrl</kbd>', '``a`b`` `Ctrl`'],
  ]);
});

describe('lists', () => {
  writes([
    ['<ul><li>a<ul><li>b</ul><li>c</ul>', '- a\n  - b\n- c'],
    ['<ul><li>a</li><ul><li>b</ul></ul>', '- a\n  - b'],
    ['<ol start=9><li>a<li><p>b<pre>c</pre></ol>', '9. a\n\n10. b\n\n    ```\n    c\n    ```'],
    ['<ul><li>a</ul><ul><li>b</ul>', '- a\n\n+ b'],
    ['<ol><li>a<li value=7>b</ol>', '1. a\n\n7) b'],
    ['<ul><li><input type=checkbox checked> a<li><input type=checkbox>b</ul>', '- [x] a\n- [ ] b'],
    ['<dl><dt>a<dd>b<dd>c</dl>', '**a**\n\n- b\n\n- c'],
  ]);
});

describe('code', () => {
  writes([
    ['<pre>a\n  b</pre>', '```\na\n  b\n```'],
    ['<pre><code class=language-js><span class=k>let</span> a</code></pre>', '```js\nlet a\n```'],
    ['<div class=highlight-python><pre>a</pre></div>', '```python\na\n```'],
    ['<pre>```\na\n```</pre>', '````\n```\na\n```\n````'],
    ['<pre><span class=lineno>1</span>a\n<span class=lineno>2</span>b</pre>', '```\na\nb\n```'],
    ['<table><tr><td class=gutter><pre>1\n2</pre><td><pre>a\nb</pre></table>', '```\na\nb\n```'],
    ['<pre><div>a</div><div>b<br>c</div></pre>', '```\na\nb\nc\n```'],
  ]);
});

describe('tables', () => {
  writes([
    [
      '<table><caption>T</caption><tr><th>a<th align=right>b<tr><td>c|d<td>1</table>',
      'T\n\n| a | b |\n| --- | --: |\n| c\\|d | 1 |',
    ],
    ['<table><tr><td>a<td>b<tr><td>c<td>d</table>', '|  |  |\n| --- | --- |\n| a | b |\n| c | d |'],
    [
      '<table><tr><th>a<th>b<tr><td colspan=2>c<tr><td rowspan=2>d<td>e<tr><td>f</table>',
      '| a | b |\n| --- | --- |\n| c |  |\n| d | e |\n|  | f |',
    ],
    [
      '<table><tr><th>a<th>b<tr><td><p>c<p>d<td><code>e|f</code></table>',
      '| a | b |\n| --- | --- |\n| c<br>d | `e\\|f` |',
    ],
    ['<table><tr><td><h1>a</h1><p>b<td>c</table>', '# a\n\nb\n\nc'],
    ['<table role=presentation><tr><td>a<td>b<tr><td>c<td>d</table>', 'a\n\nb\n\nc\n\nd'],
  ]);
});

describe('links and images', () => {
  writes([
    ["<a href='/a b' title='say \"c\"'>d</a>", '[d](</a b> "say \\"c\\"")'],
    ["<a href='/a(b'>c</a>", '[c](/a\\(b)'],
    ['<a href=/a><h2>b</h2><p>c</p></a>', '## [b](/a)\n\n[c](/a)'],
    ["<a href=' JavaScript:go()'>a</a>", 'a'],
    ['<a href=https://a.example/>https://a.example/</a>', '<https://a.example/>'],
    ['<p>Hi!<a href=/a>b</a>', 'Hi\\![b](/a)'],
    ["<a href=/a><img src=b.png alt='c [d]'></a>", '[![c \\[d\\]](b.png)](/a)'],
    ["<img src='data:image/png;base64,AA' alt=dot>", 'dot'],
    ['<img src=blank.gif data-src=a.png alt=a>', '![a](a.png)'],
  ]);
});

describe('other blocks', () => {
  writes([
    ['<h2>a<br>b #</h2>', '## a<br>b \\#'],
    ['<blockquote><p>a<blockquote>b</blockquote></blockquote>', '> a\n>\n> > b'],
    ['<p>a<hr><p>b', 'a\n\n---\n\nb'],
    ['<details><summary>a</summary>b</details>', '**a**\n\nb'],
    ['<figure><img src=a.png alt=a><figcaption>b</figcaption></figure>', '![a](a.png)\n\nb'],
    [
      '<p>a <math><semantics><mi>x</mi><annotation encoding=application/x-tex>x^2</annotation></semantics></math>',
      'a $x^2$',
    ],
    [
      "<p>a<span hidden>b</span><span style='display:none'>c</span><script>d</script><template>e</template>",
      'a',
    ],
    ['<div>a</div><div>b</div>', 'a\n\nb'],
  ]);
});
