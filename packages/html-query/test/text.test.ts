import { parse, parseFragment } from '@x/html-ast';
import { expect, test } from 'vitest';
import { readableText, select, textContent } from '../src/index.js';

test.each([
  [
    'blocks and <br> break lines',
    '<ul><li>red<li>dark <b>blue</b></ul>a<br>b',
    'red\ndark blue\na\nb',
  ],
  ['paragraphs are a blank line apart', '<div><p>a</p></div><p>b</p>c', 'a\n\nb\n\nc'],
  ['each <br> counts', 'a <br> <br>b<br><div>c</div>', 'a\n\nb\n\nc'],
  ['whitespace collapses across elements', ' a \n<b> b </b>\t&nbsp;c ', 'a b \xa0c'],
  ['<pre> keeps whitespace', '<pre>\n a\n\n<b>  b</b></pre>', ' a\n\n  b'],
  [
    'cells are parted by tabs',
    '<table><tr><td> a <td><td>b<tr><td>c<td hidden></table>',
    'a\t\tb\nc',
  ],
  ['what is not shown is left out', '<title>t</title>a<script>s</script><i hidden>h</i>b', 'ab'],
  ['a closed <details> shows its summary', '<details>a<summary>b</summary>c</details>', 'b'],
  ['only an open <dialog> is shown', '<dialog>a</dialog><dialog open>b</dialog>', 'b'],
  ['an image keeps the spaces beside it', 'a <img alt=x> b <textarea>c</textarea>', 'a  b '],
  ['quotation marks keep the spaces beside them', 'a <q> b</q>', 'a  b'],
  ['a newline by a word break vanishes', 'a<wbr>\nb\n\u200bc<wbr> d', 'ab\u200bc d'],
  ['a button trims its own text', 'a<button> b </button>c', 'abc'],
  ['options have a line each', '<select>x<option> a  <p>b<option>c</select>', 'a b\nc'],
  ['SVG shows only its text elements', '<svg>x<title>t</title><text>a</text><text>b', 'a\nb'],
  ['MathML variables are italic', '<math><mi>x</mi><mi>sin</mi></math>', '𝑥\nsin'],
])('%s', (_, html, expected) => {
  expect(readableText(parse(html))).toBe(expected);
});

test('<noscript> is shown only with scripting off', () => {
  const html = 'a<noscript><b>b</b></noscript>';
  expect(readableText(parse(html))).toBe('ab');
  expect(readableText(parse(html, { scripting: true }))).toBe('a');
});

test('the node that is asked for is read even if hidden, and inherits <pre>', () => {
  const page = parse('<script> a\n b</script><div hidden><p>c<p>d</div><pre><b> e  f</b></pre>');
  expect(readableText(select(page, 'script'))).toBe(' a\n b');
  expect(readableText(select(page, 'div'))).toBe('c\n\nd');
  expect(readableText(select(page, 'b').children[0])).toBe(' e  f');
});

test('textContent joins all text as written', () => {
  const fragment = parseFragment('<p> a</p><!--b--><script>c</script><template>d</template>');
  expect(textContent(fragment)).toBe(' ac');
  expect(textContent(fragment.children[1])).toBe('b');
});

test('text is read at the depth limit', () => {
  const page = parse('<div>a'.repeat(9990));
  expect(readableText(page)).toBe(Array(9990).fill('a').join('\n'));
  expect(textContent(page)).toBe('a'.repeat(9990));
});

test('input that is not a node says what to do', () => {
  expect(() => readableText('<p>')).toThrow('parse it with @x/html-ast');
  expect(() => textContent([])).toThrow('one at a time');
});
