import { describe, expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { rows } from './rows.js';

describe('what was hidden stays hidden, or goes', () => {
  rows(policies.content, [
    ['the attribute stays', '<p hidden="">a</p><p hidden="until-found">b</p>'],
    ['a style cannot', 'a<div style="DISPLAY: none !important;display:block">b</div>c', 'ac'],
    ['among other declarations', '<p style="top:0; display: none; left:0">a</p>', ''],
    ['a string that only looks like one', `<p style="content:';display:none;'">a`, '<p>a</p>'],
    ['an escaped style', '<p style="d\\69splay:\\6e one">a</p>', ''],
    ['an element that is unwrapped', 'a<font hidden>b</font><dialog>c</dialog><p popover>d', 'a'],
    ['a drawing', '<svg><text display=none>a</text><text>b</text></svg>', 'b'],
    ['a style that shows it after all', '<p hidden style="display:block">a', '<p>a</p>'],
    ['a declaration that is overruled', '<p style="display:none;display:block">a', '<p>a</p>'],
    [
      'an invisible cell keeps its place, and what is visible in it',
      '<table><td style="visibility:hidden">a<img><i style="visibility:visible">b</i>c<td>d',
      '<table><tbody><tr><td><i>b</i></td><td>d</td></tr></tbody></table>',
    ],
  ]);

  test.each([
    policies.basic,
    policies.text,
    createPolicy({ removeAttributes: ['hidden'] }),
    createPolicy({ attributes: [], styles: ['color'] }),
  ])('under other policies too (%#)', (policy) => {
    const html = 'a<b hidden>b</b><b style="display:none">c</b><b style="visibility:hidden">d</b>';
    expect(sanitize(html, policy).replace(/<[^>]*>/g, '')).toBe('a');
  });

  test('but standard is just what setHTML gives', () => {
    expect(sanitize('<p hidden>a<b style=font-weight:400>', policies.standard)).toBe(
      '<p>a<b></b></p>',
    );
  });

  test('and its removal is reported', () => {
    const removals = [];
    sanitize('a<p style=display:none>b</p>', undefined, {
      onRemove: (each) => removals.push(each),
    });
    expect(removals).toEqual([{ type: 'element', name: 'p', reason: 'hidden', start: 1, end: 28 }]);
  });
});

describe('what a style sets off stays set off', () => {
  const span = (style, text) => `<span style="${style}">${text}</span>`;
  rows(policies.basic, [
    [
      'a paste from a word processor',
      `<b style="font-weight:normal"><p>${span('font-weight:400', 'a ')}${span('font-weight:700;font-style:italic', 'b')}</p></b>`,
      '<p>a <strong><em>b</em></strong></p>',
    ],
    ['a power, an index and an old price', '10<sup>2</sup> H<sub>2</sub>O <strike>9</strike> 8'],
    [
      'bold that is undone in part',
      `<b>a${span('font-weight:400', 'b')}c</b>`,
      '<strong>a</strong>b<strong>c</strong>',
    ],
    [
      'italic that is undone further in',
      '<i><b>a<u style="font:9px a">b</u></b></i>',
      '<strong><em>a</em></strong><u>b</u>',
    ],
    [
      'a style around blocks',
      '<div style="font-weight:bold"><p>a</p> <p>b',
      '<p><strong>a</strong></p> <p><strong>b</strong></p>',
    ],
    ['an old price', span('text-decoration:line-through', '9'), '<s>9</s>'],
    ['a tag that says it already', '<b style="font-weight:700">a</b>', '<b>a</b>'],
  ]);
  rows(policies.content, [
    ['a power', `10${span('vertical-align:super', '2')}`, '10<span><sup>2</sup></span>'],
    ['a heading', `<h1>${span('font-weight:700', 'a')}</h1>`, '<h1><span>a</span></h1>'],
    ['a block, which is not raised', '<p style="vertical-align:sub">a', '<p>a</p>'],
  ]);
  rows(policies.text, [['no tags', span('font-weight:700', 'a'), 'a']]);
  rows(createPolicy({ extends: 'content', attributes: ['style'] }), [
    ['a style that stays', `<b style="font-weight:400">${span('font-style:italic', 'a')}</b>`],
  ]);
  rows(createPolicy({ extends: 'content', styles: ['font-weight'] }), [
    [
      'a property that stays',
      '<b style="font-weight:400;font-style:italic">a',
      '<b style="font-weight:400"><em>a</em></b>',
    ],
  ]);
});

describe('formulas, tasks and media', () => {
  const power = '<math><msup><mn>10</mn><mn>2</mn></msup></math>';
  const drawn = '<span aria-hidden="true">102</span>';
  rows(policies.content, [
    ['ten squared', power],
    [
      'a formula with its source',
      '<math display="block"><semantics><mi mathvariant="bold">x</mi><annotation encoding="application/x-tex">x</annotation></semantics></math>',
    ],
    [
      'no link, offset or page in a formula',
      '<math href=/a><mpadded voffset=9em><mi>x</mi></mpadded><annotation-xml encoding=text/html><p>a',
      '<math><mpadded><mi>x</mi></mpadded></math>',
    ],
    [
      'a formula that is also drawn shows once',
      `<span class=katex><span>${power}</span>${drawn}</span>`,
      `<span><span>${power}</span></span>`,
    ],
    [
      'the picture of a formula whose MathML is hidden',
      `<span class=mwe-math-element><span style=display:none>${power}</span><img aria-hidden=true alt=a></span>`,
      '<span><img alt="a"></span>',
    ],
    [
      'checkboxes, which cannot be changed or posted',
      '<input type=CheckBox checked name=a form=b><input type=checkbox disabled><input type=radio><input>',
      '<input type="CheckBox" checked="" disabled=""><input type="checkbox" disabled="">',
    ],
    [
      'media, which does not start by itself',
      '<video controls autoplay poster=a.png><source src=a.mp4><track src=a.vtt></video>',
      '<video controls="" poster="a.png"><source src="a.mp4"><track src="a.vtt"></video>',
    ],
  ]);
  rows(policies.text, [['without tags, the numbers stay apart', power, '10 2']]);
  rows(createPolicy({ extends: 'content', elements: [{ name: 'input', attributes: ['type'] }] }), [
    ['a policy that names <input> gets all of them', '<input type="checkbox"><input type="text">'],
  ]);
  rows(createPolicy({ extends: 'content', removeElements: ['input'] }), [
    ['one that removes it gets none', '<input type=checkbox>', ''],
  ]);
});
