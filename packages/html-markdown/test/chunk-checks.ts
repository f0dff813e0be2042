// What must hold of the chunks of any page.
import { parseFragment, removeNodes } from '@x/html-ast';
import { findAnchors } from '@x/html-links';
import { selectAll, textContent } from '@x/html-query';
import { marked } from 'marked';
import { toChunks, toMarkdown } from '../src/index.js';
import { render } from './support.js';

const NOT_THE_PAGES = '[data-footnote-ref], [data-footnote-backref], #footnote-label';

/** Letters and digits. Words are compared as these, since one that is too long has to be cut. */
const lettersOf = (text) => text.match(/[\p{L}\p{N}]/gu) ?? [];

/** marked is many times faster than micromark, but knows neither footnotes nor formulas. */
export const renderQuickly = (markdown) =>
  /\[\^|(?<!\\)\$\S[^`\n]*(?<![\\ ])\$/.test(markdown.replace(/^( *`{3,}).*?^\1$/gms, ''))
    ? render(markdown)
    : marked.parse(markdown);

/** What a reader gets of some Markdown: its letters, those of its notes, and its lines of code. */
function read(html) {
  const rendered = parseFragment(html.replace(/\[![A-Z]+\]/g, ''));
  removeNodes(selectAll(rendered, NOT_THE_PAGES));
  const notes = selectAll(rendered, '[data-footnotes] > ol > li');
  removeNodes(notes);
  const lines = selectAll(rendered, 'pre').flatMap((pre) => textContent(pre).split('\n'));
  const letters = lettersOf(textContent(rendered));
  const text = textContent(rendered);
  removeNodes(selectAll(rendered, 'math, code'));
  return {
    letters,
    notes: notes.map((note) => lettersOf(textContent(note))),
    lines: lines.filter((line) => line.trim() !== ''),
    // TeX and the marks of notes are not written so in the source.
    prose: /\[\^/.test(text) ? [] : lettersOf(textContent(rendered)),
  };
}

/** The first of `wanted` that `given` does not have in its turn, with what follows it. Null if none. */
function firstMissing(wanted, given) {
  let found = 0;
  for (const item of given) if (item === wanted[found]) found++;
  return found < wanted.length ? wanted.slice(found, found + 40).join('') : null;
}

/** The letters of the texts and attributes in a span of the source. */
function lettersIn(document, { start, end }) {
  const source = document.source.slice(start, end).replaceAll('<', ' ');
  return lettersOf(textContent(parseFragment(source)));
}

/** Gives a function that lists what is wrong with the chunks of a page at a length. */
export function chunkChecker(document, toHtml = render) {
  const whole = read(toHtml(toMarkdown(document)));
  const anchors = findAnchors(document);
  return (maxLength) => {
    const problems = [];
    const report = (what, detail) => detail && problems.push(`${what} at ${maxLength}: ${detail}`);
    const chunks = toChunks(document, { maxLength });
    const readings = chunks.map(({ markdown }) => read(toHtml(markdown)));
    for (const [index, chunk] of chunks.entries()) {
      report('too long', chunk.markdown.length > maxLength && chunk.markdown);
      report('no such anchor', !anchors.has(chunk.anchor) && chunk.anchor);
      const outside = firstMissing(readings[index].prose, lettersIn(document, chunk));
      report('outside its span', outside);
    }
    const letters = readings.flatMap((each) => each.letters);
    report('words lost', firstMissing(whole.letters, letters));
    const withNotes = readings.flatMap((each) => [each.letters, ...each.notes].flat());
    for (const note of whole.notes) report('note lost', firstMissing(note, withNotes));
    // A line that leaves no room for its fences has to be cut.
    const short = whole.lines.filter((line) => line.length < maxLength - 60);
    report(
      'code lost',
      firstMissing(
        short,
        readings.flatMap((each) => each.lines),
      ),
    );
    return problems;
  };
}
