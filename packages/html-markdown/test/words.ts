// The words of a page and of its rendered Markdown, apart from what is meant to differ.
import {
  appendChild,
  createElement,
  createFragment,
  createText,
  parse,
  parseFragment,
  removeAttribute,
  removeNodes,
  replaceNode,
  setAttribute,
} from '@x/html-ast';
import { readableText, selectAll, textContent } from '@x/html-query';
import * as constructs from '@x/html-style/constructs';
import { toMarkdown } from '../src/index.js';
import { render } from './support.js';

/** Scripts and hidden content need not be listed, since neither side reads them. */
const CONTROLS_AND_MEDIA =
  'button, select, textarea, input, img, svg, video, audio, iframe, frame, embed, object';

/** In lower case, because Markdown leaves out `text-transform` with the rest of the styling. */
const wordsIn = (text) =>
  text
    .toUpperCase()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Where the words of a page first differ from those of its rendered Markdown, or null. */
export function firstDifference(html) {
  const document = parse(html);
  removeNodes(selectAll(document, CONTROLS_AND_MEDIA));
  removeNodes(selectAll(document, '*').filter(isDrawn));
  const written = writtenWords(toMarkdown(document));
  const seen = seenWords(document);
  const length = Math.max(seen.length, written.length);
  const at = Array.from({ length }).findIndex((_, index) => seen[index] !== written[index]);
  const around = (words) => words.slice(Math.max(at - 4, 0), at + 5).join(' ');
  return at === -1 ? null : { seen: around(seen), written: around(written) };
}

const isDrawn = (element) =>
  constructs.formulaOf(element) ||
  constructs.isFormulaTwin(element) ||
  constructs.iconLabelOf(element);

/** A renderer puts notes in an order of its own, so their words are sorted. */
function writtenWords(markdown) {
  const rendered = parseFragment(
    render(markdown).replace(/\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]/g, ''),
  );
  removeNodes(selectAll(rendered, '[data-footnote-ref], [data-footnote-backref], #footnote-label'));
  for (const math of selectAll(rendered, 'math'))
    replaceNode(math, createText(` ${textContent(math)} `));
  const notes = selectAll(rendered, '[data-footnotes]');
  const inNotes = notes.flatMap((note) => wordsIn(readableText(note)));
  removeNodes(notes);
  return [...wordsIn(readableText(rendered)), ...inNotes.sort()];
}

function seenWords(document) {
  for (const details of selectAll(document, 'details')) setAttribute(details, 'open', '');
  const elements = selectAll(document, '*');
  const footnotes = constructs.findFootnotes(document);
  const sidenotes = elements.filter(constructs.isSidenote).map((note) => ({ marks: [note] }));
  // Of two labels for one panel, the first counts.
  const tabs = new Map(
    elements
      .flatMap(constructs.tabsOf)
      .reverse()
      .map((tab) => [tab.panel, tab]),
  );
  const gutters = selectAll(document, 'pre *, td').filter(constructs.isGutter);
  const labels = [...elements.flatMap(labelIn), ...gutters];
  removeNodes(labels);
  for (const tab of tabs.values()) unfold(tab);

  // A sign in place of each mark tells whether a reader sees it.
  const notes = [...footnotes, ...sidenotes];
  const signOf = (index) => String.fromCodePoint(0xf0000 + index);
  for (const [index, { marks }] of notes.entries()) {
    for (const mark of marks) replaceNode(mark, createText(signOf(index)));
  }
  const all = readableText(document);
  const shown = notes.filter((_, index) => all.includes(signOf(index)));
  const texts = [...shown.map(takeNote), readableText(document)];
  const words = texts.map((text) => wordsIn(text.replace(/[\u{f0000}-\u{fffff}]/gu, '')));
  return [...words.pop(), ...words.flat().sort()];
}

/** What Markdown says in another way, or not at all. */
function labelIn(element) {
  const callout = constructs.calloutOf(element);
  if (callout?.isTitleKind) return callout.title;
  if (callout?.spokenKind) return callout.spokenKind;
  const { isPermalink, isCodeHeader, isSidenoteLabel } = constructs;
  return isPermalink(element) || isCodeHeader(element) || isSidenoteLabel(element) ? element : [];
}

function unfold({ label, panel }) {
  const text = readableText(label);
  removeNodes([label]);
  removeAttribute(panel, 'hidden');
  removeAttribute(panel, 'style');
  const both = createElement('div', {}, [createElement('p', {}, [text])]);
  replaceNode(panel, both);
  appendChild(both, panel);
}

function takeNote({ marks, nodes = marks, trimmings = [], divider }) {
  const note = createFragment(nodes);
  for (const [node, length] of trimmings) {
    if (node.type === 'text') node.text = node.text.slice(length);
    else removeNodes([node]);
  }
  if (divider) removeNodes([divider]);
  return readableText(note);
}
