// Turns a parsed selector into a test of the elements of a tree.

import type { ComplexSelector, Part } from '@x/html-style/selectors';
import { simpleTest } from '@x/html-style/selectors';
import { after, before } from './combinators.js';
import { contains } from './contains.js';
import { direction, language } from './language.js';
import { PSEUDO_CLASSES } from './pseudo-classes.js';
import { allOf, always, anyOf, not, type Test } from './query.js';
import { nth } from './siblings.js';

export function compile(selectors: ComplexSelector[]): Test {
  return anyOf(selectors.map(complex));
}

/** `a.new[href]` */
export function compound(parts: Part[]): Test {
  return allOf(parts.map(part));
}

/** `ul > li a`, which is matched from right to left. */
function complex(steps: ComplexSelector): Test {
  let whole = always;
  for (const [index, { combinator, parts }] of steps.entries()) {
    whole = index === 0 ? compound(parts) : allOf([compound(parts), after(whole, combinator)]);
  }
  return whole;
}

/** `> li a` in `:has()`, which is matched from left to right. */
function relative(steps: ComplexSelector): Test {
  let rest = always;
  for (const { combinator, parts } of steps.toReversed()) {
    rest = before(combinator, allOf([compound(parts), rest]));
  }
  return rest;
}

function part(selector: Part): Test {
  switch (selector.type) {
    case 'pseudo-class':
      return PSEUDO_CLASSES[selector.name];
    case 'is':
      return compile(selector.selectors);
    case 'not':
      return not(compile(selector.selectors));
    case 'has':
      return anyOf(selector.selectors.map(relative));
    case 'nth': {
      const { formula, fromEnd, ofType, selectors } = selector;
      return nth(formula, { fromEnd, ofType, filter: selectors ? compile(selectors) : always });
    }
    case 'lang':
      return language(selector.ranges);
    case 'dir':
      return direction(selector.value);
    case 'contains':
      return contains(selector.value);
    default:
      return simpleTest(selector);
  }
}
