// What kept text points to: its footnotes, files and URLs, and whatever a sentence or a heading announces.
import type { Node } from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';
import { endsWithColon, hrefOf, textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { DOUBTFUL, FURNITURE } from './evidence.js';
import type { Weighing } from './weighing.js';

/** Fewer words before a colon are a label, such as "Read more:". */
const MIN_WORDS = 4;

const LIST = /^[dou]l$/;

const FILE =
  /\.(?:pdf|epub|docx?|xlsx?|pptx?|od[tsp]|csv|zip|7z|t?gz|bz2|xz|zst|exe|msi|dmg|pkg|deb|rpm|apk|iso|jar|whl)$/i;

const WRITTEN_OUT = /^\W*https?:\/\/\S+\s*$/;

/** Blogs say "replies" or "responses" above their comments. */
const ANSWERS = /^\s*(?:\d+ )?answers?(?: \(\d+\))?\s*$/i;

export function isFile(href: string): boolean {
  return FILE.test(href.replace(/[?#].*/s, ''));
}

/** The links to files, and the URLs that are written out, right after a kept block and in its box. */
export function findLinked({ blocks }: Page, kept: Uint8Array): number[] {
  const found: number[] = [];
  for (let index = 1; index < blocks.length; index++) {
    const [before, block] = [blocks[index - 1] as Block, blocks[index] as Block];
    if (kept[index] || block.links !== 1 || !(kept[index - 1] || found.at(-1) === index - 1))
      continue;
    const { outer, marks } = block.box;
    if (outer !== before.box.outer && outer !== before.box) continue;
    if (marks & DOUBTFUL & ~before.box.marks) continue;
    if (isFile(hrefOf(block)) || WRITTEN_OUT.test(textOf(block))) found.push(index);
  }
  return found;
}

/** What is under the heading "3 Answers" is content, though it is marked up as comments. */
export function findAnswers({ blocks }: Page, kept: Uint8Array): number[] {
  const index = blocks.findIndex(
    (block, at) => block.level > 0 && kept[at - 1] && ANSWERS.test(textOf(block)),
  );
  const heading = blocks[index];
  if (!heading || kept[index + 1]) return [];
  const found: number[] = [];
  const unwanted = ((DOUBTFUL & ~Mark.Comments) | Mark.Form | Mark.Control) & ~heading.box.marks;
  for (let at = index + 1; (blocks[at]?.box.marks ?? 0) & Mark.Comments; at++) {
    const { box, length, linkLength, controlLength } = blocks[at] as Block;
    if (!(box.marks & unwanted) && linkLength + controlLength < length) found.push(at);
  }
  return found.length > 0 ? [index, ...found] : [];
}

/** The blocks that follow a sentence that ends in a colon, as one element beside it. */
export function findAnnounced({ blocks }: Page, weighing: Weighing, kept: Uint8Array): number[] {
  const found: number[] = [];
  for (let index = 1; index < blocks.length; index++) {
    if (kept[index] || !kept[index - 1] || !weighing.isLikely(index - 1)) continue;
    const sentence = blocks[index - 1] as Block;
    if (!endsWithColon(sentence) || sentence.level > 0 || sentence.words.length < MIN_WORDS)
      continue;
    const { box } = blocks[index] as Block;
    if (box.marks & (DOUBTFUL | Mark.Control) & ~sentence.box.marks) continue;
    let whole = box;
    while (whole.parent?.first === index) whole = whole.parent;
    const isLine = whole.first !== index;
    // In the place of an embed, many sites ask for consent to load it.
    if (!isLine && whole.fields > 0 && !(box.marks & (Mark.Item | Mark.Table))) continue;
    const around = isLine ? whole : (whole.parent as Box);
    if (around.index < (sentence.box.outer?.index ?? 0)) continue;
    for (const end = isLine ? index + 1 : whole.end; index < end; index++) {
      if (!((blocks[index] as Block).box.marks & ~box.marks & FURNITURE)) found.push(index);
    }
  }
  return found;
}

/** The list or the rest of the section under a likely heading, which would otherwise head nothing. */
export function findHeaded(
  { blocks, headline }: Page,
  weighing: Weighing,
  kept: Uint8Array,
): number[] {
  const found: number[] = [];
  for (let index = 1; index < blocks.length; index++) {
    const heading = blocks[index - 1] as Block;
    if (!kept[index - 1] || heading.level === 0 || index - 1 === headline) continue;
    if (!weighing.isLikely(index - 1)) continue;
    const around = heading.box.outer;
    let next = (blocks[index] as Block).box;
    while (next.parent?.first === index) next = next.parent;
    const isSection = around?.tagName === 'section' && around.first === index - 1;
    const isList = next.parent === around && LIST.test(next.tagName);
    const body = isList ? next : isSection && weighing.linkShareOf(around) < 0.5 && around;
    // What has pictures may be teasers, and what has likely text has been judged part by part.
    if (!body || body.images > 0 || weighing.likely.between(index, body.end) > 0) continue;
    for (; index < body.end; index++) {
      const { marks } = (blocks[index] as Block).box;
      if (!(marks & (DOUBTFUL | Mark.Control) & ~heading.box.marks)) found.push(index);
    }
  }
  return found;
}

/** The blocks of the notes whose marks are kept, and of the lists that those notes are in. */
export function findNotes({ footnotes, boxes, blocks }: Page, kept: Uint8Array): number[] {
  if (footnotes.length === 0) return [];
  const links = new Set<Node | undefined>();
  for (const [index, { leaves }] of blocks.entries()) {
    for (const { box } of kept[index] ? leaves : []) {
      if (box.marks & Mark.Link)
        links.add(box.element).add(box.parent?.element).add(box.parent?.parent?.element);
    }
  }
  const nodes = new Set<Node | null>(
    footnotes
      .filter(({ marks }) => marks.some((mark) => links.has(mark)))
      .flatMap(({ nodes }) =>
        nodes.map((node) => (/^(?:li|dt|dd)$/.test(htmlName(node)) ? node.parent : node)),
      ),
  );
  const isInNote = new Uint8Array(boxes.length);
  for (const { index, element, parent } of boxes) {
    isInNote[index] = Number(nodes.has(element) || isInNote[parent?.index ?? 0] === 1);
  }
  return [...blocks.keys()].filter((index) =>
    blocks[index]?.leaves.some(({ box, node }) => isInNote[box.index] || nodes.has(node)),
  );
}
