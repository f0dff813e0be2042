import { parse, serialize } from '@x/html-ast';
import { expect, test } from 'vitest';
import { mainContent } from '../src/index.js';

const TEXT =
  'The work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, and leave the bed to settle.';
const contentOf = (html, after = '') =>
  serialize(mainContent(parse(`<main><p>${TEXT}</p>${html}<p>Last: ${TEXT}</p></main>${after}`)));

test.each([
  '<p><a name="old"></a>Dig it over.</p>',
  '<span id="digging"></span><h2>Digging</h2><p>Use a fork.</p>',
  '<p>See <a href="#caf%C3%A9">below</a> for more.</p><div id="café"></div>',
  '<ol><li>Dig</li><li></li><li>Rake</li></ol>',
  '<ul><li><input type="checkbox" checked=""> Dig</li></ul>',
  '<pre><span class="line">a</span><span class="line"></span><span class="line">b</span></pre>',
  '<table><tbody><tr><th></th><th>Depth</th></tr><tr><td>Pea</td><td></td></tr></tbody></table>',
  '<p>So <span class="mwe-math-element"><span style="display: none"><math><mi>r</mi></math></span><img src="r.svg" alt="r"></span> grows.</p>',
])('the copy keeps all of %s', (html) => {
  expect(contentOf(html)).toContain(html);
});

test('a permalink goes, and its id stays', () => {
  expect(contentOf('<h2><a id="dig" class="anchor" href="#dig">#</a>Dig</h2>')).toContain(
    '<h2><a id="dig"></a>Dig</h2>',
  );
});

test("MathJax's script becomes MathML", () => {
  expect(contentOf('<p>So <script type="math/tex">r^2</script> grows.</p>')).toContain(
    '<annotation encoding="application/x-tex">r^2</annotation>',
  );
});

test('each tab is opened, under its label', () => {
  const html = `<div role=tablist><button role=tab aria-controls=a>Clay</button><button role=tab aria-controls=b>Sand</button></div>
    <div id=a><pre>dig --deep</pre></div><div id=b hidden><pre>rake</pre></div>`;
  expect(contentOf(html)).toContain(
    '<div id="a"><p><strong>Clay</strong></p><pre>dig --deep</pre></div><div id="b"><p><strong>Sand</strong></p><pre>rake</pre></div>',
  );
});

test('notes are kept from anywhere, but only if the text points to them', () => {
  const notes =
    '<footer><ol class=footnotes hidden><li id=fn1>On clay.<li id=fn2>On sand.</ol></footer>';
  const mark = '<p>It takes a week or more to settle.<sup><a href="#fn1">1</a></sup></p>';
  expect(contentOf(mark, notes)).toContain('<li id="fn1">On clay.</li><li id="fn2">On sand.</li>');
  expect(contentOf('', notes)).not.toContain('On clay');
});

test('a streamed part comes once, in its place', () => {
  const html = '<!--$?--><template id="B:0"></template><p>Loading</p><!--/$-->';
  const copy = contentOf(html, '<div hidden id="S:0"><p>Sow thinly.</p></div>');
  expect(copy).toBe(`<p>${TEXT}</p><p>Sow thinly.</p><p>Last: ${TEXT}</p>`);
});
