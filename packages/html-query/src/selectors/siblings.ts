import type { ChildNode, Element, ParentNode } from '@x/html-ast';
import { isElement } from '@x/html-core/nodes';
import type { Formula } from '@x/html-style/selectors';
import { fitsFormula } from '@x/html-style/selectors';
import { type Fact, once, type Query, type Test } from './query.js';

/** Up to this many children, looking through them all is as quick as anything cleverer. */
const FEW = 32;

export const previousElement: Fact<Element | null> = (element, query) =>
  neighbour(element, -1, query);

export const nextElement: Fact<Element | null> = (element, query) => neighbour(element, 1, query);

function neighbour(element: Element, step: 1 | -1, query: Query): Element | null {
  if (element.parent === null) return null;
  const { children } = element.parent;
  for (let at = indexIn(element.parent, element, query) + step; ; at += step) {
    if (at < 0 || at >= children.length) return null;
    const sibling = children[at] as ChildNode;
    if (isElement(sibling)) return sibling;
  }
}

const childIndexes = once(
  ({ children }: ParentNode) => new Map(children.map((child, index) => [child, index])),
);

/**
 * Children are nearly always in source order, so bisecting finds one with no index to build, which
 * keeps a loop of `matches` over a wide parent fast. The index is for those that were moved.
 */
function indexIn(parent: ParentNode, element: Element, query: Query): number {
  const { children } = parent;
  if (children.length <= FEW) return children.indexOf(element);
  for (let low = 0, high = children.length - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    const child = children[middle] as ChildNode;
    if (child === element) return middle;
    if (child.start < element.start) low = middle + 1;
    else high = middle - 1;
  }
  return childIndexes(parent, query).get(element) ?? -1;
}

/** Which siblings are counted, and from which end. */
export interface Counting {
  fromEnd: boolean;
  ofType: boolean;
  filter: Test;
}

/** How far the children of one parent have been counted. */
interface Tally {
  /** The position of each child reached so far, or 0 if it does not count. */
  positions: number[];
  totals: Map<string, number>;
}

/** `:nth-child()` and its kin. Each parent's children are counted once, and only as far as needed. */
export function nth(formula: Formula, { fromEnd, ofType, filter }: Counting): Test {
  const tallyOf = once<ParentNode, Tally>(() => ({ positions: [], totals: new Map() }));

  function positionIn(parent: ParentNode, element: Element, query: Query): number {
    const { children } = parent;
    const { positions, totals } = tallyOf(parent, query);
    const fromEdge = (index: number) => (fromEnd ? children.length - 1 - index : index);
    const place = fromEdge(indexIn(parent, element, query));
    while (positions.length <= place) {
      const child = children[fromEdge(positions.length)] as ChildNode;
      let position = 0;
      if (isElement(child) && filter(child, query)) {
        const kind = ofType ? `${child.namespace} ${child.tagName}` : '';
        position = (totals.get(kind) ?? 0) + 1;
        totals.set(kind, position);
      }
      positions.push(position);
    }
    return positions[place] ?? 0;
  }

  return (element, query) => {
    const { parent } = element;
    const position = parent ? positionIn(parent, element, query) : Number(filter(element, query));
    return position !== 0 && fitsFormula(position, formula);
  };
}
