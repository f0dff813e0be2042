// How HTML parsing changed from 2023 to 2026. Each row is an input, its result and its context.
// Without a context, the input is parsed after <body>.
import { describe, expect, test } from 'vitest';
import { parse, parseFragment, serialize } from '../src/index.js';
import { bodyOf, find } from './support.js';

const EXAMPLES = {
  'processing instructions are tokenized': [
    ['<?a>', '<?a ?>'],
    ['<?a?>', '<?a ?>'],
    ['<?a??>', '<?a ??>'],
    ['<?a?b>', '<?a ?b?>'],
    ['<?Ab_-1   x y >', '<?Ab_-1 x y ?>'],
    ['<?a &amp;<b>', '<?a &amp;<b?>'],
    ['<?a b="c>d"?>', '<?a b="c?>d"?&gt;'],
    ['<?php echo 1 ?>', '<?php echo 1 ?>'],
    ['<?xmlx>', '<?xmlx ?>'],
    ['<?xml v?>', '<!--?xml v?-->'],
    ['<?XML-Stylesheet a?>', '<!--?XML-Stylesheet a?-->'],
    ['<?a:b c?>', '<!--?a:b c?-->'],
    ['<?= 1 ?>', '<!--?= 1 ?-->'],
    ['<?>', '<!--?-->'],
    ['x<?a b?', 'x'],
    ['x<?xml', 'x'],
    ['x<?xml?', 'x<!--?xml?-->'],
    ['<title><?a></title>', '<title>&lt;?a&gt;</title>'],
  ],
  'processing instructions go where comments go': [
    ['<table>x<?a>y</table>', 'xy<table><?a ?></table>'],
    ['<table><colgroup><?a><col>', '<table><colgroup><?a ?><col></colgroup></table>'],
    ['<p><b></p><?a>', '<p><b></b></p><?a ?>'],
    ['<svg><?a></svg>', '<svg><?a ?></svg>'],
    ['<template><?a><td>', '<template><?a ?><td></td></template>'],
  ],
  'select holds markup': [
    ['<select><div>a</div><img><svg></svg>', '<select><div>a</div><img><svg></svg></select>'],
    ['<select><div><select>b', '<select><div></div></select>b'],
    ['<select><option>a<input>b', '<select><option>a</option></select><input>b'],
    [
      '<table><select><input type=hidden>b',
      '<select><input type="hidden">b</select><table></table>',
    ],
    [
      '<select><keygen>a<textarea>b</textarea>c',
      '<select><keygen>a<textarea>b</textarea>c</select>',
    ],
    [
      '<select><option><p>a<option>b',
      '<select><option><p>a</p></option><option>b</option></select>',
    ],
    [
      '<select><option><b>a<option>b',
      '<select><option><b>a<option>b</option></b></option></select>',
    ],
    [
      '<select><optgroup><option>a<optgroup>b',
      '<select><optgroup><option>a</option></optgroup><optgroup>b</optgroup></select>',
    ],
    [
      '<select><optgroup><option>a<hr>b',
      '<select><optgroup><option>a</option></optgroup><hr>b</select>',
    ],
    ['<option>a<hr>b', '<option>a<hr>b</option>'],
    ['<optgroup>a<optgroup>b', '<optgroup>a<optgroup>b</optgroup></optgroup>'],
    ['<select><b>a</select>b', '<select><b>a</b></select><b>b</b>'],
    ['<select><option><div>a</option>b', '<select><option><div>ab</div></option></select>'],
    ['<select><object></select>a', '<select><object>a</object></select>'],
    ['<p><select><p>a</select>b', '<p><select><p>a</p></select>b</p>'],
    ['<div><select></div>a', '<div><select>a</select></div>'],
    ['<b><select></b>a</select>b', '<b><select>a</select>b</b>'],
    ['<select><tr><td>a', '<select>a</select>'],
    [
      '<table><td><select><td>a',
      '<table><tbody><tr><td><select></select></td><td>a</td></tr></tbody></table>',
    ],
    ['<select><option>a', '<option>a</option>', 'select'],
    [
      '<option>a<hr><optgroup>b<optgroup>c',
      '<option>a<hr></option><optgroup>b<optgroup>c</optgroup></optgroup>',
      'select',
    ],
  ],
  'selectedcontent is filled': [
    [
      '<select><selectedcontent>o</selectedcontent><option>a<i>x</i><option>b',
      '<select><selectedcontent>a<i>x</i></selectedcontent><option>a<i>x</i></option><option>b</option></select>',
    ],
    [
      '<select><selectedcontent></selectedcontent><option>a<option selected>b',
      '<select><selectedcontent>b</selectedcontent><option>a</option><option selected="">b</option></select>',
    ],
    [
      '<select><selectedcontent></selectedcontent><option disabled>a<option>b',
      '<select><selectedcontent>b</selectedcontent><option disabled="">a</option><option>b</option></select>',
    ],
    [
      '<select size=2><selectedcontent>o</selectedcontent><option>a',
      '<select size="2"><selectedcontent>o</selectedcontent><option>a</option></select>',
    ],
    [
      '<select multiple><selectedcontent>o</selectedcontent><option selected>a',
      '<select multiple=""><selectedcontent>o</selectedcontent><option selected="">a</option></select>',
    ],
    [
      '<select><selectedcontent></selectedcontent><selectedcontent></selectedcontent><option>a',
      '<select><selectedcontent>a</selectedcontent><selectedcontent>a</selectedcontent><option>a</option></select>',
    ],
    [
      '<select><option>a</option><selectedcontent>o',
      '<select><option>a</option><selectedcontent>ao</selectedcontent></select>',
    ],
    [
      '<select><option>a</option><selectedcontent>o',
      '<select><option>a</option><selectedcontent>o</selectedcontent></select>',
      'div',
    ],
    [
      '<template><select><option>a</option><selectedcontent>o',
      '<template><select><option>a</option><selectedcontent>o</selectedcontent></select></template>',
    ],
  ],
  'template for patches': [
    ['<div>1<?marker name="x">2</div><template for=x><p>n</p></template>', '<div>1<p>n</p>2</div>'],
    [
      '<div><?start name="x">a<?start>b<?end>c<?end>d</div><template for=x>n</template>',
      '<div>nd</div>',
    ],
    ['<div><?start name="x">a<i><?end></i>b</div><template for=x>n', '<div>n</div>'],
    [
      '<div><?marker name="x"></div><template for=x>n<?marker name="x"></template><template for=x>m',
      '<div>nm</div>',
    ],
    ['<div><?marker name="x"></div><template for=x><tr><td>n', '<div><tr><td>n</td></tr></div>'],
    ['<?marker name=x><template for=x>n', '<?marker name=x?><template for="x">n</template>'],
    [
      '<?marker name="x"><p><template for=x>n',
      '<?marker name="x"?><p><template for="x">n</template></p>',
    ],
    [
      '<template for=x>n</template><?marker name="x">',
      '<template for="x">n</template><?marker name="x"?>',
    ],
    ['<p><?marker name="x"></p><template for=x>n', '<p>n</p>', 'div'],
  ],
  'forms nest in templates': [
    [
      '<template><table><form></table></template>',
      '<template><table><form></form></table></template>',
    ],
    ['<template><form><form></template>', '<template><form><form></form></form></template>'],
  ],
  'attribute values are escaped': [
    ['<a title="<>&&quot;&nbsp;\'">"', '<a title="&lt;&gt;&amp;&quot;&nbsp;\'">"</a>'],
  ],
  'old rules hold': [
    ['<svg><title><![CDATA[x]]>', '<svg><title>x</title></svg>'],
    [
      '<svg><foreignObject><p><![CDATA[x]]>',
      '<svg><foreignObject><p><!--[CDATA[x]]--></p></foreignObject></svg>',
    ],
    [
      '<nobr><table><marquee></table><nobr>',
      '<nobr><marquee></marquee><table></table></nobr><nobr></nobr>',
    ],
    ['<p><b><plaintext>x', '<p><b></b></p><plaintext><b>x</b></plaintext>'],
  ],
};

for (const [topic, examples] of Object.entries(EXAMPLES)) {
  describe(topic, () => {
    for (const [input, expected, context] of examples) {
      test(context ? `${input} in ${context}` : input, () => {
        expect(context ? serialize(parseFragment(input, { context })) : bodyOf(input)).toBe(
          expected,
        );
      });
    }
  });
}

test('instructions outside the body go to the document or to html', () => {
  expect(serialize(parse('<?a><!DOCTYPE html><body></body><?b></html><?c>'))).toBe(
    '<?a ?><!DOCTYPE html><html><head></head><body></body><?b ?></html><?c ?>',
  );
  expect(parse('<?a><!DOCTYPE html>').mode).toBe('no-quirks');
});

test('U+0000 stays in the data of an instruction', () => {
  expect(bodyOf('<?a b\0>')).toBe('<?a b\0?>');
});

test('a select context drops input and select', () => {
  expect(serialize(parseFragment('<input><select>a', { context: 'select' }))).toBe('a');
});

test('a declarative shadow root stays an ordinary template', () => {
  const html = '<div><template shadowrootmode="open">a</template></div>';
  expect(bodyOf(html)).toBe(html);
});

test('forms nest in a template context', () => {
  expect(serialize(parseFragment('<form><form>'))).toBe('<form><form></form></form>');
});

test('a template blocks a frameset from the body, but not from the head', () => {
  expect(find(parse('<template></template><p><frameset>'), 'body')).toBeUndefined();
  expect(find(parse('<p><template></template><frameset>'), 'frameset')).toBeUndefined();
});

test('search is special', () => {
  expect(bodyOf('<li>a<search><li>b')).toBe('<li>a<search><li>b</li></search></li>');
});

test('param has no end tag', () => {
  expect(bodyOf('<param>')).toBe('<param>');
});

test.each([
  ['', 'quirks'],
  [' ""', 'quirks'],
  [' "x"', 'limited-quirks'],
])('HTML 4.01 Transitional with the system identifier [%s] gives %s', (systemId, mode) => {
  expect(
    parse(`<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"${systemId}>`).mode,
  ).toBe(mode);
});

test('U+FFFD blocks a frameset, and only a literal U+0000 does not', () => {
  expect(find(parse('\uFFFD<frameset>'), 'frameset')).toBeUndefined();
  expect(find(parse('&#0;<frameset>'), 'frameset')).toBeUndefined();
  expect(find(parse('\0<frameset>'), 'frameset')).toBeDefined();
});

test.each(['textarea', 'title', 'style'])('U+0000 becomes U+FFFD in a %s context', (context) => {
  expect(parseFragment('a\0', { context }).children[0].text).toBe('a\uFFFD');
});

test('CDATA opens at the very start of a foreign fragment, and in a text integration point', () => {
  expect(serialize(parseFragment('<![CDATA[x]]>', { context: 'svg g' }))).toBe('x');
  expect(bodyOf('<math><mtext><![CDATA[x]]>')).toBe('<math><mtext>x</mtext></math>');
});

test('a template that asks for a shadow root is no patch', () => {
  const page = (mode) =>
    `<?marker name="x"?><template shadowrootmode="${mode}" for="x">a</template>`;
  expect(bodyOf(page('open'))).toBe(page('open'));
  expect(bodyOf(page('CLOSED'))).toBe(page('CLOSED'));
  expect(bodyOf(page('other'))).toBe('a');
});
