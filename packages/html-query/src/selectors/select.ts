import type { Element, ParentNode } from '@x/html-ast';
import { checkElement, checkParent, checkString } from '@x/html-core/guards';
import { parentElement } from '@x/html-core/nodes';
import { parseSelector } from '@x/html-style/selectors';
import { compile } from './compile.js';
import { SelectorError } from './error.js';
import { Query, type Test } from './query.js';
import { filterElements, findElement } from './search.js';

const MAX_COMPILED = 256;

/** A scraper uses the same few selectors on every row of every page. */
const compiled = new Map<string, Test>();

/** The first element below `root` that matches, or null: what `querySelector` gives. */
export function select(root: ParentNode, selector: string): Element | null {
  checkParent(root);
  return findElement(root, matcher(root, selector));
}

/** Every element below `root` that matches, in document order: what `querySelectorAll` gives. */
export function selectAll(root: ParentNode, selector: string): Element[] {
  checkParent(root);
  return filterElements(root, matcher(root, selector));
}

/** Whether an element matches a selector. */
export function matches(element: Element, selector: string): boolean {
  checkElement(element);
  return matcher(element, selector)(element);
}

/** The element itself if it matches, or else its nearest ancestor that does, or null. */
export function closest(element: Element, selector: string): Element | null {
  checkElement(element);
  const isMatch = matcher(element, selector);
  let candidate: Element | null = element;
  while (candidate && !isMatch(candidate)) candidate = parentElement(candidate);
  return candidate;
}

function matcher(scope: ParentNode, selector: string): (element: Element) => boolean {
  const test = compiled.get(selector) ?? compileAndKeep(selector);
  const query = new Query(scope);
  return (element) => test(element, query);
}

function compileAndKeep(selector: string): Test {
  checkString(selector, 'selector');
  const test = compile(parseSelector(selector, SelectorError));
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  compiled.set(selector, test);
  return test;
}
