import { type Element, LimitError } from '@x/html-ast';
import { checkElement, checkOptions, checkString } from '@x/html-core/guards';
import { checkLimit } from '@x/html-core/limits';
import { parseRelativeSelector } from '@x/html-style/selectors';
import { compile } from '../selectors/compile.js';
import { SelectorError } from '../selectors/error.js';
import { Query, type Test } from '../selectors/query.js';
import { NONE, Outline } from './outline.js';
import { RouteMap, routeOf } from './route.js';

const DEFAULT_MAX_MATCHES = 10_000_000;

/** Options of `selectAllEach`. */
export interface SelectAllEachOptions {
  limits?: {
    /** The most matches in all, those of every step counted. The default is 10,000,000. */
    maxMatches?: number;
  };
}

/** Finds the matches of one selector of a list, from an element. Both are given by number. */
type Finder = Pick<RouteMap, 'first' | 'all'>;

/**
 * For each element, the first match that a selector finds from it, or null. The selector may start
 * with a combinator: `+ dd` finds the `<dd>` that follows.
 */
export function selectEach(elements: readonly Element[], selector: string): (Element | null)[] {
  return fromEach(elements, selector, (from, finders, outline) => {
    const first = finders.reduce((least, finder) => Math.min(least, finder.first(from)), NONE);
    return outline.elements[first] ?? null;
  });
}

/** As `selectEach`, but with every match from each element, in document order. */
export function selectAllEach(
  elements: readonly Element[],
  selector: string,
  options: SelectAllEachOptions = {},
): Element[][] {
  checkOptions(options, ['limits']);
  const maxMatches = checkLimit('maxMatches', options.limits?.maxMatches ?? DEFAULT_MAX_MATCHES);
  let total = 0;
  const count = (matches: number) => {
    total += matches;
    if (total > maxMatches) {
      throw new LimitError('The selector has too many matches', 'maxMatches', maxMatches);
    }
  };
  return fromEach(elements, selector, (from, finders, outline) => {
    const lists = finders.map((finder) => finder.all(from, count));
    const found = lists.length > 1 ? [...new Set(lists.flat())].sort((a, b) => a - b) : lists[0];
    return (found ?? []).map((number) => outline.elements[number] as Element);
  });
}

/** Answers for the elements of one tree at a time. */
function fromEach<T>(
  elements: readonly Element[],
  selector: string,
  answer: (from: number, finders: Finder[], outline: Outline) => T,
): T[] {
  if (!Array.isArray(elements)) {
    throw new TypeError('Expected an array of elements, such as selectAll gives.');
  }
  for (const element of elements) checkElement(element);
  checkString(selector, 'selector');
  const selectors = parseRelativeSelector(selector, SelectorError);
  const routes = selectors.map((each) => routeOf(each) ?? compile([each]));
  const unanswered = new Set(elements);
  const answers = new Map<Element, T>();
  for (const element of unanswered) {
    const query = new Query(element);
    const outline = new Outline(query.root);
    const finders = routes.map((route) =>
      'steps' in route ? new RouteMap(route, outline, query) : searcher(route, outline),
    );
    for (const [number, from] of outline.elements.entries()) {
      if (unanswered.delete(from)) answers.set(from, answer(number, finders, outline));
    }
  }
  return elements.map((element) => answers.get(element) as T);
}

/** Searches below each element anew, as `selectAll` would. */
function searcher(test: Test, { elements, end }: Outline): Finder {
  function* matches(from: number) {
    const query = new Query(elements[from] as Element);
    for (let number = from + 1; number < (end[from] as number); number++) {
      if (test(elements[number] as Element, query)) yield number;
    }
  }
  return {
    first: (from) => matches(from).next().value ?? NONE,
    all(from, count) {
      const found = [...matches(from)];
      count(found.length);
      return found;
    },
  };
}
