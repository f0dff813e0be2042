// Pairs the marks of a page with their notes. Generators agree on little but that a mark is a
// short link to a later place, and that the note there repeats its label or links back.
import {
  attribute,
  type ChildNode,
  type Element,
  isHtml,
  type Node,
  parentElement,
} from '@x/html-core/nodes';
import {
  DIVIDERS,
  dividerBefore,
  extentOf,
  isNamedNote,
  sharedAncestors,
  startOf,
} from './footnote-extent.js';
import { isWayBack, type Trimmings, trimLabel } from './footnote-labels.js';
import { type Candidate, candidateOf, isDeclaredNote, isInBrackets } from './footnote-marks.js';
import { elementBeside } from './nearby.js';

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
  /** Whether it comes before all its marks. */
  isEarly: boolean;
  /** The rule, or the heading for screen readers, that sets it and later notes off from the text. */
  divider: Element | null;
  /** Its own label and its links back. Each has the length of text to skip, or Infinity for all of it. */
  trimmings: Trimmings;
}

/** The places of a page that links can lead to, and the links that may be marks. */
interface Survey {
  targets: Map<string, Element>;
  candidates: Candidate[];
  order: Map<Element, number>;
}

const ANCESTORS_TO_TRY = 4;

/** The footnotes in a node, in document order. */
export function findFootnotes(root: Node): Footnote[] {
  const { targets, candidates, order } = survey(root);
  const placeOf = (element: Element) => order.get(element) as number;
  const groups = new Map<Element, Candidate[]>();
  for (const candidate of candidates) {
    const target = targets.get(candidate.fragment);
    if (!target || isJustIn(candidate.link, target) || groups.get(target)?.push(candidate))
      continue;
    const mayLookBack = (candidate.isDeclared || candidate.isSetOff) && isDeclaredNote(target);
    if (mayLookBack || placeOf(target) > placeOf(candidate.link)) groups.set(target, [candidate]);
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
    if (note)
      notes.push({ ...note, isEarly: placeOf(target) < placeOf((marks[0] as Candidate).link) });
  }
  return notes;
}

/** A note's own label may link to the note. */
function isJustIn(link: Element, target: Element): boolean {
  let outer: Element | null = link;
  for (let tried = 0; outer && tried < ANCESTORS_TO_TRY; tried++, outer = parentElement(outer)) {
    if (outer === target) return true;
  }
  return false;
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

/** The note, if there is enough to say that it is one. */
function noteOf(
  candidates: Candidate[],
  target: Element,
  nodes: ChildNode[],
  isOtherNote: (node: ChildNode) => boolean,
  targets: Survey['targets'],
): Omit<Footnote, 'isEarly'> | null {
  const [{ label, link, isDeclared, isSetOff }] = candidates as [Candidate];
  const places = new Set(
    candidates.flatMap(({ link, mark }) => [link, mark, link.parent, elementBeside(mark, -1)]),
  );
  const trimmings: Trimmings = new Map();
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== 'element') continue;
    // Since notes do not nest, no node is searched for two of them.
    const isTooMuch = isOtherNote(node) || (isHtml(node, DIVIDERS) && node.tagName !== 'hr');
    if (node !== nodes[0] && isTooMuch) return null;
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
