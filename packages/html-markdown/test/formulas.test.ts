import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { convert, writes } from './support.js';

const MATHJAX = '<script src="/mathjax/tex-chtml.js"></script>';
const annotated = (tex) =>
  `<math><semantics><mi>x</mi><annotation encoding=application/x-tex>${tex}</annotation></semantics></math>`;

describe.each([
  ['\\frac{a}{2}+x_{i}^{2}y_{j}z^{3}'],
  ['\\sqrt{x+1}\\leq\\alpha b'],
  ['\\hat{x}\\vec{v}\\overline{y}'],
  ['\\mathbb{R}\\text{if so}\\sin x'],
  ['\\int_{0}^{1}\\frac{\\frac{a}{b}}{c}'],
  ['\\begin{matrix}a & b\\\\ c & d\\end{matrix}'],
])("KaTeX's %s", (tex) => {
  test.each(['htmlAndMathml', 'html', 'mathml'])('comes back from its %s', (output) => {
    const html = katex.renderToString(tex, { output });
    expect(convert(html)).toBe(`$${tex}$`);
    expect(convert(html.replace(/<annotation.*<\/annotation>/, ''))).toBe(`$${tex}$`);
    expect(convert(katex.renderToString(tex, { output, displayMode: true }))).toBe(`$$${tex}$$`);
  });
});

test.each([
  ['<mroot><mi>x</mi><mn>3</mn></mroot>', '\\sqrt[3]{x}'],
  ['<msup><msup><mi>a</mi><mi>b</mi></msup><mi>c</mi></msup>', '{a^{b}}^{c}'],
  ['<munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover>', '\\sum_{i}^{n}'],
  ['<mover><mo>=</mo><mtext>def</mtext></mover>', '\\overset{\\text{def}}{=}'],
  ['<mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac>', '{n\\atop k}'],
  ['<mfenced open={ close=}><mi>a</mi><mi>b</mi></mfenced>', '\\left\\{a,b\\right\\}'],
  [
    '<mo>{</mo><mtable><mtr><mtd><mn>1</mn></mtable>',
    '\\left\\{\\begin{matrix}1\\end{matrix}\\right.',
  ],
  ['<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>', '{}_{6}^{14}C'],
  ['<menclose notation=box><mi>𝐱</mi><mi>𝛼</mi></menclose>', '\\boxed{\\mathbf{x}\\alpha}'],
  ['<mi>rate</mi><mo>&#x2062;</mo><mtext>5% of a_b</mtext>', '\\mathrm{rate}\\text{5\\% of a\\_b}'],
  ['<mi>a</mi><mphantom><mi>b</mi></mphantom><mo>−</mo><mo>#</mo>', 'a-\\#'],
])('the MathML %s is %s, which KaTeX parses', (mathml, tex) => {
  expect(convert(`<math>${mathml}</math>`)).toBe(`$${tex}$`);
  expect(() => katex.renderToString(tex)).not.toThrow();
});

test('MathML of any depth works', () => {
  const tex = `${'\\sqrt{'.repeat(9000)}x${'}'.repeat(9000)}`;
  expect(convert(`<math>${'<msqrt>'.repeat(9000)}<mi>x`)).toBe(`$${tex}$`);
});

describe('TeX that a page states', () => {
  writes([
    ['<script type="math/tex; mode=display">a_1</script>', '$$a_1$$'],
    [
      '<span class=MathJax_Preview>a</span><div class=MathJax_Display><span class=MathJax>a</span></div><script type=math/tex>a</script>',
      '$a$',
    ],
    ['<math class=ltx_Math alttext=n><mi>m</mi></math>', '$n$'],
    ['<math alttext="a over two"><mi>a</mi></math>', '$a$'],
    [
      `<span class=mwe-math-element><span style=display:none>${annotated('a^2')}</span><img src=a.svg alt=a^2></span>`,
      '$a^2$',
    ],
    ['<p>So <img class=latex src=a.png alt="e^x">.', 'So $e^x$.'],
    ['<div class=math><p><img src=a.png alt="\\sum x"></div>', '$$\\sum x$$'],
    ['<img class=equation src=a.png alt="Equation 3">', '![Equation 3](a.png)'],
    ['<div class=katex><p>So <b>it</b> is</div>', 'So **it** is'],
    [
      '<span class=MathJax><span class=msubsup><span style="top: -4em"><span class=mi>a</span></span><span style="top: -4.3em"><span class=mn>2</span></span></span></span>',
      '$a^{2}$',
    ],
    ['<span data-latex="a+b">a+b</span>', '$a+b$'],
    ['<span data-formula="=A1*2">42</span>', '42'],
    ['<div data-math="x^2">Solve this one</div>', 'Solve this one'],
    [
      `<table><tr><th>a<th>b<tr><td>${annotated('\\begin{array}{c|c}|a|\\end{array}')}<td>c</table>`,
      '| a | b |\n| --- | --- |\n| $\\begin{array}{c:c}\\vert a\\vert \\end{array}$ | c |',
    ],
  ]);
});

describe('TeX in text', () => {
  writes([
    [`${MATHJAX}<p>Let \\(a_i\\) be \\[b*c\\] or $$d$$`, 'Let $a_i$ be\n\n$$b*c$$\n\nor\n\n$$d$$'],
    [`${MATHJAX}<p>$$a \\\\<br>b$$ so<br>c`, '$$a \\\\ b$$\n\nso\\\nc'],
    [`${MATHJAX}<p>\\begin{align}a\\end{align}`, '$$\\begin{align}a\\end{align}$$'],
    ['<p>So \\(\\frac{a}{2}\\)', 'So $\\frac{a}{2}$'],
    [
      "<script>MathJax = {tex: {inlineMath: [['$', '$']]}}</script><p>$x$ costs $5 to $8",
      '$x$ costs \\$5 to \\$8',
    ],
    [`${MATHJAX}<p>$x$ is $$ or $$$`, '\\$x\\$ is \\$\\$ or \\$\\$\\$'],
    [`${MATHJAX}<p><code>\\(a\\)</code><pre>$$b$$</pre>`, '`\\(a\\)`\n\n```\n$$b$$\n```'],
    ['<p>Match \\(a\\) or $$b$$', 'Match \\\\(a\\\\) or \\$\\$b\\$\\$'],
  ]);
});
