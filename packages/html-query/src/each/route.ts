// A selector as steps that lead away from an element, followed for all elements of a tree at once.
// Searching from each in turn would pass over the same siblings and descendants again and again.
import type { Element } from '@x/html-ast';
import type { Combinator, ComplexSelector, Part } from '@x/html-style/selectors';
import { compile, compound } from '../selectors/compile.js';
import { always, type Query, type Test } from '../selectors/query.js';
import { NONE, type Outline } from './outline.js';

export interface Route {
  /** What the element that it starts from must pass. */
  start: Test;
  steps: { combinator: Combinator; test: Test }[];
}

/** Null if `:scope` is anywhere but at the start, since nothing can then be shared. */
export function routeOf(selector: ComplexSelector): Route | null {
  const [first = [], ...others] = selector.map(({ parts }) => parts);
  const conditions = first.filter((part) => !isScope(part));
  if ([conditions, ...others].flat().some(mentionsScope)) return null;
  if (conditions.length === first.length) {
    return { start: always, steps: [{ combinator: ' ', test: compile([selector]) }] };
  }
  const steps = selector
    .slice(1)
    .map(({ combinator, parts }) => ({ combinator, test: compound(parts) }));
  return steps.length > 0 ? { start: compound(conditions), steps } : null;
}

function isScope(part: Part): boolean {
  return part.type === 'pseudo-class' && part.name === 'scope';
}

function mentionsScope(part: Part): boolean {
  const inner = ('selectors' in part && part.selectors) || [];
  return isScope(part) || inner.flat().some(({ parts }) => parts.some(mentionsScope));
}

/** One step of a route through one tree. A candidate passes the step, and leads on to a match. */
interface Leg {
  combinator: Combinator;
  /** For each element, the first candidate from it on: among its siblings, or for ` ` anywhere. */
  candidate: Int32Array;
}

/** Where a route leads from each element of a tree. Elements are given by their numbers. */
export class RouteMap {
  private readonly legs: Leg[] = [];
  /** For each element, the first match that the steps lead to. */
  private readonly firsts: Int32Array;

  constructor(
    private readonly route: Route,
    private readonly outline: Outline,
    private readonly query: Query,
  ) {
    const { elements } = outline;
    let firsts: Int32Array = Int32Array.from(elements, (_, number) => number);
    for (const { combinator, test } of route.steps.toReversed()) {
      const through = firsts.map((first, number) =>
        first !== NONE && test(elements[number] as Element, query) ? first : NONE,
      );
      const leg = { combinator, candidate: this.candidates(combinator, through) };
      this.legs.unshift(leg);
      firsts = this.firstsAlong(leg, through);
    }
    this.firsts = firsts;
  }

  /** The first match from an element, or `NONE`. */
  first(from: number): number {
    const starts = this.route.start(this.outline.elements[from] as Element, this.query);
    return starts ? at(this.firsts, from) : NONE;
  }

  /** Every match from an element, in order. `count` is told how many each step has reached. */
  all(from: number, count: (reached: number) => void): number[] {
    if (this.first(from) === NONE) return [];
    let reached = [from];
    for (const leg of this.legs) {
      const found = new Set<number>();
      for (const origin of reached) {
        // Origins are in order, so all that follows a candidate seen before was seen too.
        let next = this.firstCandidate(leg, origin);
        for (; next !== NONE && !found.has(next); next = this.nextCandidate(leg, origin, next)) {
          found.add(next);
        }
      }
      count(found.size);
      reached = [...found].sort((a, b) => a - b);
    }
    return reached;
  }

  private candidates(combinator: Combinator, through: Int32Array): Int32Array {
    const candidate = new Int32Array(through.length);
    for (let number = through.length - 1; number >= 0; number--) {
      const following = combinator === ' ' ? number + 1 : at(this.outline.next, number);
      candidate[number] = through[number] === NONE ? at(candidate, following) : number;
    }
    return candidate;
  }

  /** `through` has the first match that each candidate leads to. */
  private firstsAlong(leg: Leg, through: Int32Array): Int32Array {
    if (leg.combinator !== ' ') {
      return through.map((_, number) => at(through, this.firstCandidate(leg, number)));
    }
    // An inner candidate may lead to an earlier match than the one around it does.
    const { outline } = this;
    const firsts = new Int32Array(through.length);
    for (let number = through.length - 1; number >= 0; number--) {
      let first = NONE;
      let child = outline.within(number, number + 1);
      for (; child !== NONE; child = at(outline.next, child)) {
        first = Math.min(first, at(through, child), at(firsts, child));
      }
      firsts[number] = first;
    }
    return firsts;
  }

  private firstCandidate({ combinator, candidate }: Leg, origin: number): number {
    const { outline } = this;
    const sibling = at(outline.next, origin);
    if (combinator === '~') return at(candidate, sibling);
    if (combinator === '+') return at(candidate, sibling) === sibling ? sibling : NONE;
    return outline.within(origin, at(candidate, origin + 1));
  }

  private nextCandidate({ combinator, candidate }: Leg, origin: number, last: number): number {
    if (combinator === '+') return NONE;
    if (combinator === ' ') return this.outline.within(origin, at(candidate, last + 1));
    return at(candidate, at(this.outline.next, last));
  }
}

function at(numbers: ArrayLike<number>, index: number): number {
  return index < numbers.length ? (numbers[index] as number) : NONE;
}
