import type { Element } from '@x/html-ast';
import { isElement, parentElement } from '@x/html-core/nodes';
import type { Combinator } from '@x/html-style/selectors';
import { bottomUp, type Fact, firstAlong, once, type Test } from './query.js';
import { nextElement, previousElement } from './siblings.js';

/** Passes the elements that stand to the right of the combinator, when `left` is to its left. */
export function after(left: Test, combinator: Combinator): Test {
  switch (combinator) {
    case ' ':
      return anySteps(parentElement, left);
    case '>':
      // Every child asks about the same parent, and the answer may take a look at them all.
      return oneStep(parentElement, once(left));
    case '~':
      return anySteps(previousElement, left);
    case '+':
      return oneStep(previousElement, left);
  }
}

/** The other way round, for `:has()`: passes the elements that stand to the left. */
export function before(combinator: Combinator, right: Test): Test {
  switch (combinator) {
    case ' ':
      return bottomUp<boolean>(({ children }, holdsOne, query) =>
        children.some((child) => isElement(child) && (holdsOne(child) || right(child, query))),
      );
    case '>':
      return once(({ children }: Element, query) =>
        children.some((child) => isElement(child) && right(child, query)),
      );
    case '~':
      return anySteps(nextElement, right);
    case '+':
      return oneStep(nextElement, right);
  }
}

function oneStep(step: Fact<Element | null>, test: Test): Test {
  return (element, query) => {
    const next = step(element, query);
    return next !== null && test(next, query);
  };
}

function anySteps(step: Fact<Element | null>, test: Test): Test {
  return oneStep(
    step,
    firstAlong(step, (element, query) => test(element, query) || undefined, false),
  );
}
