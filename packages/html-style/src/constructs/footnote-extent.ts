// Where a note starts and ends, given the element that its marks link to.
import { words } from '@x/html-core/ascii';
import { BLOCKS, HEADINGS } from '@x/html-core/elements';
import {
  attribute,
  type ChildNode,
  type Element,
  htmlName,
  isHtml,
  type Node,
  parentElement,
} from '@x/html-core/nodes';
import { trimLabel } from './footnote-labels.js';
import {
  classOf,
  elementBeside,
  isAlone,
  isForScreenReaders,
  isSolid,
  namesIn,
  positionOf,
  shortText,
} from './nearby.js';

const NOTE_NAME = /foot-?note|end-?note|(?:^|[\s_.:-])(?:fn|ftn|edn|note)s?(?![a-z])/i;
const NOTE_HOLDERS = /* @__PURE__ */ words('aside dd div dt li p section table tr');
/** What a note never holds, nor goes on into. */
export const DIVIDERS = /* @__PURE__ */ words('article h1 h2 h3 hr main nav');
const LEVELS_TO_TRY = 5;
const MOST_SIBLINGS = 200;

/** How many targets each of their near ancestors holds. */
export function sharedAncestors(targets: Iterable<Element>): Map<Element, number> {
  const counts = new Map<Element, number>();
  for (const target of targets) {
    let outer = parentElement(target);
    for (let level = 0; outer && level < 2 * LEVELS_TO_TRY; level++, outer = parentElement(outer)) {
      counts.set(outer, (counts.get(outer) ?? 0) + 1);
    }
  }
  return counts;
}

/** The block that a target is or starts, or else the start of its line. */
export function startOf(
  target: Element,
  counts: Map<Element, number>,
  root: Node,
): ChildNode | null {
  if (isHtml(target, NOTE_HOLDERS)) return target;
  if (isHtml(target, BLOCKS)) return null;
  let start = target;
  for (let level = 0; level < LEVELS_TO_TRY; level++) {
    const outer = parentElement(start);
    if (!outer || outer === root || (counts.get(outer) ?? 0) > 1 || !leads(start)) break;
    // Texinfo makes a heading of each note's label.
    if (isHtml(outer, HEADINGS))
      return isAlone(start) && /^\(\d+\)$/.test(shortText(outer) ?? '') ? outer : null;
    // Past the first block, only what wraps this one note is part of it.
    if (isHtml(start, NOTE_HOLDERS) && !wrapsOneNote(outer)) break;
    if (isHtml(outer, BLOCKS) && !isHtml(outer, NOTE_HOLDERS)) break;
    start = outer;
  }
  if (isHtml(start, NOTE_HOLDERS)) return start;
  const before = start.parent?.children[positionOf(start) - 1];
  const first = before?.type === 'text' && isBracket(before) ? before : start;
  const previous = elementBeside(first, -1);
  return leads(first) || isHtml(previous, 'br') || isHtml(previous, BLOCKS) ? first : null;
}

function wrapsOneNote(element: Element): boolean {
  if (!isHtml(element, 'div')) return isHtml(element, 'li');
  return (
    classOf(element) === 'footnote' || (/\d/.test(namesIn(element, 'id')) && isNamedNote(element))
  );
}

function isBracket(node: ChildNode): boolean {
  return node.type === 'text' && /^[[(]$/.test(node.text.trim());
}

/** Whether nothing but a bracket comes before a node in its parent. */
function leads(node: ChildNode): boolean {
  const at = positionOf(node);
  const before = node.parent?.children.slice(0, Math.min(at, LEVELS_TO_TRY)) ?? [];
  return at <= LEVELS_TO_TRY && before.every((other) => !isSolid(other) || isBracket(other));
}

/** `goesOnTo` says whether the note reaches up to a node, and nothing if no note starts there. */
export function extentOf(
  start: ChildNode,
  goesOnTo: (node: ChildNode) => boolean | undefined,
): ChildNode[] {
  const name = isHtml(start, HEADINGS) ? 'dt' : htmlName(start);
  const isBlock = NOTE_HOLDERS.has(name);
  if (isBlock && name !== 'p' && name !== 'dt') return [start];
  const siblings = start.parent?.children ?? [];
  const from = positionOf(start);
  /** Where it ends if no note follows. */
  let end = name === 'p' ? from + 1 : null;
  let at = from + 1;
  for (; at < siblings.length && at - from < MOST_SIBLINGS; at++) {
    const node = siblings[at] as ChildNode;
    const reaches = goesOnTo(node);
    if (reaches && name !== 'dt') return siblings.slice(from, at);
    if (
      reaches !== undefined ||
      isHtml(node, DIVIDERS) ||
      isHtml(node, HEADINGS) ||
      isHtml(node, 'dt')
    )
      break;
    // It may be a note that nothing links to.
    if (end !== null && node.type === 'element' && startsWithLabel(node)) break;
    const isGap = isHtml(node, 'br') && isHtml(elementBeside(node, 1), 'br');
    if (!isBlock && (isGap || isHtml(node, BLOCKS))) end ??= at;
  }
  return siblings.slice(from, end ?? at);
}

function startsWithLabel(element: Element): boolean {
  return attribute(element, 'id') !== null || trimLabel([element], null, new Map());
}

export function isNamedNote(element: Element): boolean {
  return NOTE_NAME.test(
    `${namesIn(element, 'role')} ${namesIn(element, 'epub:type')} ${classOf(element)} ${namesIn(element, 'id')} ${namesIn(element, 'name')}`,
  );
}

export function dividerBefore(start: ChildNode): Element | null {
  let outer = start;
  for (let level = 0; level < 2 && leads(outer); level++) outer = parentElement(outer) ?? outer;
  const before = elementBeside(outer, -1);
  const isUnseenHeading = before && isHtml(before, HEADINGS) && isForScreenReaders(before);
  return isUnseenHeading || isHtml(before, 'hr') ? before : null;
}
