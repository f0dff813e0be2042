// References and manuals, whose generators set much of the text in ways that the model doubts.
import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { select } from '../src/content/select.js';
import { Structures } from '../src/content/structures.js';
import { readPage } from '../src/page/read-page.js';
import { textOf } from '../src/page/text.js';

const TEXT =
  '<p>Text: the work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, and leave the bed to settle until the first warm days of spring have come.</p>';
const MANUAL = TEXT.replace('a fork', '<code>dig --deep</code>');
const links = (count) => '<li><a href=/a>Another part of the garden</a>'.repeat(count);

/** The kept lines but the text's, if only that scores well. */
function keptBeside(body, chance = 0.04) {
  const page = readPage(parse(`<title>Beds</title><nav><a href=/>Home</a></nav>${body}`));
  const texts = page.blocks.map((block) => textOf(block).trim());
  const isText = (index) => texts[index].startsWith('Text:');
  const chances = Float32Array.from(texts, (_, index) => (isText(index) ? 1 : chance));
  const { kept } = select(page, chances, new Structures(page), false);
  return texts.filter((_, index) => kept[index] && !isText(index));
}

const pageOf = (body) => `<div><h1>Beds</h1>${body}</div>`;

test.each([
  [['void Bed::dig', 'void rake()', 'int sow_row (int seeds)'], true],
  [['Share (2)', 'Print (PDF)', 'Follow @bed_digger!'], false],
])('signatures in plain text make a page a manual: %j', (lines, isKept) => {
  const members = lines.map((line) => `<div><div>${line}</div></div>${TEXT}`);
  expect(keptBeside(pageOf(TEXT + members.join('')))).toEqual(isKept ? lines : []);
});

const PROSE = 'Sets how deep the fork goes into the soil, in inches, for every bed that follows.';

test.each([
  [`<div><h2>Depth</h2><p>${PROSE}</p><pre>Depth 8</pre></div>`, ['Depth', PROSE, 'Depth 8']],
  [`<div><h2>About us</h2><p>${PROSE}</p></div>`, []],
  [`<footer><h2>Depth</h2><p>${PROSE}</p><pre>Depth 8</pre></footer>`, []],
])('after a table of contents, %s gives %j', (section, lines) => {
  const body = `<div>${pageOf(MANUAL + MANUAL)}<ul>${links(6)}</ul>${section}</div>`;
  expect(keptBeside(body)).toEqual(lines);
});

test('a remark in a manual stays, though it is named a comment', () => {
  const remark = '<div class=api-comment>Use a spade instead.</div>';
  expect(keptBeside(pageOf(MANUAL + remark + MANUAL))).toEqual(['Use a spade instead.']);
  expect(keptBeside(pageOf(MANUAL + MANUAL + remark))).toEqual([]);
});

test.each([
  ['member:07ad41c9e2b35f60817c', ['int depth']],
  ['ad', []],
])('a hash does not name an advert: %s', (name, lines) => {
  expect(keptBeside(pageOf(`${MANUAL}<div class=${name}>int depth</div>${MANUAL}`))).toEqual(lines);
});

test('a paragraph does not go with the long menu that shares its box', () => {
  const opening = TEXT.replace('Text:', 'Text: first,');
  const page = readPage(parse(pageOf(`${TEXT}<div>${opening}<ul>${links(40)}</ul></div>${TEXT}`)));
  const chances = Float32Array.from(page.blocks, (block) => (block.links > 0 ? 0.02 : 0.9));
  const { kept } = select(page, chances, new Structures(page), false);
  expect([...kept].filter(Boolean)).toHaveLength(3);
});

test('a section keeps its heading when it opens with related links', () => {
  const section = `<div><h2>Raking</h2><ul class=related>${links(3)}</ul>${MANUAL}</div>`;
  expect(keptBeside(pageOf(MANUAL + section + MANUAL))).toEqual(['Raking']);
});

test.each([
  [['&lt;&lt;', 'Up', '&gt;&gt;', 'Index'], 0],
  [['Lee', 'Chen', 'Ruiz', 'Roy'], 4],
])('a row of links in brackets goes if it has arrows: %j', (labels, count) => {
  const cells = labels.map((label) => `<td>[ <a href=/a>${label}</a> ]`).join('');
  const body = `${MANUAL}<table><tr>${cells}</table>${MANUAL}`;
  expect(keptBeside(pageOf(body), 0.9)).toHaveLength(count);
});
