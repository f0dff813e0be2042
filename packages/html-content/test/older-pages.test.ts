// Pages from the time of table layouts, with no class or heading to go by.
import { parse } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { expect, test } from 'vitest';
import { readArticle } from '../src/index.js';

const STORY = [
  'The school board voted on Tuesday night to close the old school at the end of the year, after months of debate.',
  'The vote came after more than three hours of testimony from parents, many of whom carried signs.',
  'The district has lost nearly 600 students since the mill shut down, and faces a shortfall in its budget.',
  'Its 212 pupils will be divided between two other schools. No teachers are expected to lose their jobs.',
];
const MENU = ['Home', 'Local News', 'Sports'].map((name) => `<a href=/s>${name}</a>`).join('<br>');
const TEASER =
  '<a href=/n><b>Mayor vetoes parking plan</b></a><br>The mayor on Monday rejected a plan to double the meter rates downtown.<br><br>';
const HEADLINE = '<font size=5><b>Board votes to close school</b></font><br>';

function read(cells) {
  const html = `<title>The Valley Courier</title><table><tr><td width=120>${MENU}${cells}</table>`;
  const { metadata, content } = readArticle(parse(html));
  return { ...metadata, lines: readableText(content).split(/\n+/) };
}

test('a line in large letters is the headline, even if one break ends it', () => {
  const { title, authors, lines } = read(
    `<td>${HEADLINE}By Dana White<br>Staff Writer<br><br>${STORY.join('<br><br>')}`,
  );
  expect([title, authors]).toEqual(['Board votes to close school', ['Dana White']]);
  expect(lines).not.toContain(title);
});

test('a column of teasers beside the story is left out', () => {
  const { lines } = read(`<td>${HEADLINE}<br>${STORY.join('<br><br>')}<td>${TEASER.repeat(5)}`);
  expect(lines).toEqual(STORY);
});

test('a story that is set in two columns is whole', () => {
  const [left, right] = [STORY.slice(0, 2), STORY.slice(2)].map((half) => half.join('<br><br>'));
  expect(read(`<td width=290>${HEADLINE}<br>${left}<td width=290>${right}`).lines).toEqual(STORY);
});

test("a line that announces readers' comments ends the story", () => {
  const comments =
    '<p>I have family in that school, and we were never told a thing about it.'.repeat(3);
  const cell = `<td>${HEADLINE}<p>${STORY.join('<p>')}<p><b>Reader Comments</b>${comments}`;
  expect(read(cell).lines).toEqual(STORY);
});

test('a menu beside a date names no author', () => {
  expect(read(`<td>14 August 2001<p>${STORY.join('<p>')}`).authors).toEqual([]);
});
