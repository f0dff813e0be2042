// Pairs the marks of a page with their notes. Generators agree on little but that a mark is a
// short link to a later place, and that the note there repeats its label or links back.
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
import { isWayBack, type Trimmings, trimLabel } from './footnote-labels.js';
import { type Candidate, candidateOf, isInBrackets } from './footnote-marks.js';
import {
  classOf,
  elementBeside,
  isForScreenReaders,
  isSolid,
  namesIn,
  positionOf,
} from './nearby.js';

/** A note, and the marks that lead to it. */
export interface Footnote {
  /** What its first mark says, without brackets. */
  label: string;
  /** Each link to it, or the `<sup>` around that. */
  marks: Element[];
  /** The element with the id that they link to. It is one of `nodes`, or in the first. */
  target: Element;
  /** The note: one element, or a few siblings in a row. */
  nodes: ChildNode[];
  /** The rule, or the heading for screen readers, that sets it and later notes off from the text. */
  divider: Element | null;
  /** Its own label and its links back. Each has the length of text to skip, or Infinity for all of it. */
  trimmings: Trimmings;
}

const NOTE_NAME = /foot-?note|end-?note|(?:^|[\s_.:-])(?:fn|ftn|edn|note)s?(?![a-z])/i;
const NOTE_HOLDERS = /* @__PURE__ */ words('aside dd div dt li p section table tr');
/** What a note never holds, nor goes on into. */
const DIVIDERS = /* @__PURE__ */ words('article h1 h2 h3 hr main nav');
const LEVELS_TO_TRY = 5;
const MOST_SIBLINGS = 200;

/** The places of a page that links can lead to, and the links that may be marks. */
interface Survey {
  targets: Map<string, Element>;
  candidates: Candidate[];
  order: Map<Element, number>;
}

/** The footnotes in a node, in document order. Each note comes after its first mark. */
export function findFootnotes(root: Node): Footnote[] {
  const { targets, candidates, order } = survey(root);
  const placeOf = (element: Element) => order.get(element) as number;
  const groups = new Map<Element, Candidate[]>();
  for (const candidate of candidates) {
    const target = targets.get(candidate.fragment);
    if (!target || groups.get(target)?.push(candidate)) continue;
    if (placeOf(target) > placeOf(candidate.link)) groups.set(target, [candidate]);
  }

  const starts = new Map<ChildNode, Element>();
  const parents = sharedAncestors(groups.keys());
  for (const target of targets.values()) {
    if (!groups.has(target)) continue;
    const start = startOf(target, parents, root);
    if (start && !starts.has(start)) starts.set(start, target);
  }

  const notes: Footnote[] = [];
  for (const [start, target] of starts) {
    const marks = groups.get(target) as Candidate[];
    // Marks with several numbers lead to a whole list.
    if (marks.some(({ label, isDeclared }) => !isDeclared && label !== marks[0]?.label)) continue;
    // What lies between two notes is part of the first, unless it is the text that has the next mark.
    const nodes = extentOf(start, (node) => {
      const next = starts.get(node);
      return next && placeOf((groups.get(next) as [Candidate])[0].link) < placeOf(target);
    });
    const note = noteOf(marks, target, nodes, (node) => starts.has(node), targets);
    if (note) notes.push(note);
  }
  return notes;
}

function survey(root: Node): Survey {
  const found: Survey = { targets: new Map(), candidates: [], order: new Map() };
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!('children' in node)) continue;
    if (node.type === 'element' && node.attributes.length > 0) record(node, found);
    for (let at = node.children.length - 1; at >= 0; at--) {
      const child = node.children[at] as Node;
      if (child.type === 'element') pending.push(child);
    }
  }
  return found;
}

function record(element: Element, { targets, candidates, order }: Survey): void {
  const isLink = element.tagName === 'a';
  for (const { name, value } of element.attributes) {
    if ((name !== 'id' && !(isLink && name === 'name')) || targets.has(value)) continue;
    targets.set(value, element);
    if (!order.has(element)) order.set(element, order.size);
  }
  const candidate = isLink && candidateOf(element);
  if (!candidate) return;
  candidates.push(candidate);
  if (!order.has(element)) order.set(element, order.size);
}

/** How many targets each of their near ancestors holds. */
function sharedAncestors(targets: Iterable<Element>): Map<Element, number> {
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
function startOf(target: Element, counts: Map<Element, number>, root: Node): ChildNode | null {
  if (isHtml(target, NOTE_HOLDERS)) return target;
  if (isHtml(target, BLOCKS)) return null;
  let start = target;
  for (let level = 0; level < LEVELS_TO_TRY; level++) {
    const outer = parentElement(start);
    if (!outer || outer === root || (counts.get(outer) ?? 0) > 1 || !leads(start)) break;
    if (isHtml(outer, HEADINGS)) return null;
    // Past the first block, only what wraps this one note is part of it.
    const isWrapper =
      isHtml(outer, 'li') ||
      (isHtml(outer, 'div') && /\d/.test(namesIn(outer, 'id')) && isNamedNote(outer));
    if (isHtml(start, NOTE_HOLDERS) && !isWrapper) break;
    if (isHtml(outer, BLOCKS) && !isHtml(outer, NOTE_HOLDERS)) break;
    start = outer;
  }
  if (isHtml(start, NOTE_HOLDERS)) return start;
  const before = start.parent?.children[positionOf(start) - 1];
  const first = before?.type === 'text' && isBracket(before) ? before : start;
  const previous = elementBeside(first, -1);
  return leads(first) || isHtml(previous, 'br') || isHtml(previous, BLOCKS) ? first : null;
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
function extentOf(
  start: ChildNode,
  goesOnTo: (node: ChildNode) => boolean | undefined,
): ChildNode[] {
  const name = htmlName(start);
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

function isNamedNote(element: Element): boolean {
  return NOTE_NAME.test(
    `${namesIn(element, 'role')} ${namesIn(element, 'epub:type')} ${classOf(element)} ${namesIn(element, 'id')} ${namesIn(element, 'name')}`,
  );
}

/** The note, if there is enough to say that it is one. */
function noteOf(
  candidates: Candidate[],
  target: Element,
  nodes: ChildNode[],
  isOtherNote: (node: ChildNode) => boolean,
  targets: Survey['targets'],
): Footnote | null {
  const [{ label, link, isDeclared, isSetOff }] = candidates as [Candidate];
  const places = new Set(
    candidates.flatMap(({ link, mark }) => [link, mark, link.parent, elementBeside(mark, -1)]),
  );
  const trimmings: Trimmings = new Map();
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== 'element') continue;
    // Since notes do not nest, no node is searched for two of them.
    if (
      (node !== nodes[0] && isOtherNote(node)) ||
      (isHtml(node, DIVIDERS) && node.tagName !== 'hr')
    )
      return null;
    if ((node !== nodes[0] || isHtml(node, 'a')) && isWayBack(node, places, targets))
      trimmings.set(node, Infinity);
    else for (const child of node.children.toReversed()) pending.push(child);
  }
  const linksBack = trimmings.size > 0;
  const repeatsLabel = trimLabel(nodes, label, trimmings);
  const list = parentElement(nodes[0] as ChildNode);
  const isNamed = isNamedNote(target) || (list !== null && isNamedNote(list));
  // Once URLs are resolved, a link into the page looks like a link to another.
  const isLocal = attribute(link, 'href')?.trimStart().startsWith('#');
  const isListed = repeatsLabel || isHtml(nodes[0], 'li');
  // Brackets around a link are as often those of a citation, whose target is an item.
  const isNote =
    isSetOff || (isHtml(target, 'a') && isInBrackets(link))
      ? linksBack || isNamed || (isLocal && isListed)
      : (linksBack && isListed) || (isNamed && (linksBack || isListed));
  if (!isDeclared && !isNote) return null;
  return {
    label,
    marks: candidates.map(({ mark }) => mark),
    target,
    nodes,
    divider: dividerBefore(nodes[0] as ChildNode),
    trimmings,
  };
}

function dividerBefore(start: ChildNode): Element | null {
  let outer = start;
  for (let level = 0; level < 2 && leads(outer); level++) outer = parentElement(outer) ?? outer;
  const before = elementBeside(outer, -1);
  const isUnseenHeading = before && isHtml(before, HEADINGS) && isForScreenReaders(before);
  return isUnseenHeading || isHtml(before, 'hr') ? before : null;
}
