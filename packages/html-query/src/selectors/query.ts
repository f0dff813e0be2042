import type { Element, Node, ParentNode } from '@x/html-ast';
import { quirksScopes } from '@x/html-core/changes';
import { templateNote } from '@x/html-core/markup';
import { isElement, parentElement } from '@x/html-core/nodes';

/** A compiled selector, or part of one. It holds nothing about any tree, so it can be reused. */
export type Test = (element: Element, query: Query) => boolean;

/** Something worked out about an element, which may draw on what the query already knows. */
export type Fact<T> = (element: Element, query: Query) => T;

/**
 * One call of `select` or its like. What it learns about the tree keeps the call linear, and is
 * dropped with it, so that no later change to the tree can leave anything stale.
 */
export class Query {
  private memos: Map<object, Map<Node, unknown>> | undefined;
  private top: ParentNode | undefined;

  /** `scope` is the node that the call was made on. */
  constructor(readonly scope: ParentNode) {}

  /** The document, fragment or detached element that the scope is in. */
  get root(): ParentNode {
    this.top ??= this.scope;
    while (this.top.parent) this.top = this.top.parent;
    return this.top;
  }

  get quirks(): boolean {
    const { root } = this;
    return root.type === 'document' ? root.mode === 'quirks' : quirksScopes.has(this.scope);
  }

  get hasComponents(): boolean {
    return templateNote(this.root)?.hasComponents === true;
  }

  /** The notes that `owner` keeps about nodes during this call. */
  memo<T>(owner: object): Map<Node, T> {
    this.memos ??= new Map();
    let memo = this.memos.get(owner);
    if (memo === undefined) {
      memo = new Map();
      this.memos.set(owner, memo);
    }
    return memo as Map<Node, T>;
  }
}

export const always: Test = () => true;
export const never: Test = () => false;

export function allOf(tests: Test[]): Test {
  if (tests.length <= 1) return tests[0] ?? always;
  return (element, query) => {
    for (const test of tests) if (!test(element, query)) return false;
    return true;
  };
}

export function anyOf(tests: Test[]): Test {
  if (tests.length <= 1) return tests[0] ?? never;
  return (element, query) => {
    for (const test of tests) if (test(element, query)) return true;
    return false;
  };
}

export function not(test: Test): Test {
  return (element, query) => !test(element, query);
}

/** Works something out at most once for each node in a call. */
export function once<N extends Node, T>(work: (node: N, query: Query) => T): typeof work {
  return (node, query) => {
    const memo = query.memo<T>(work);
    if (!memo.has(node)) memo.set(node, work(node, query));
    return memo.get(node) as T;
  };
}

/** The first answer that `own` gives, from an element onwards. No step is taken twice in a call. */
export function firstAlong<T>(
  step: Fact<Element | null>,
  own: Fact<T | undefined>,
  last: T,
): Fact<T> {
  const fact: Fact<T> = (element, query) => {
    const memo = query.memo<T>(fact);
    const known = memo.get(element);
    if (known !== undefined) return known;
    const passed: Element[] = [];
    let answer: T | undefined;
    for (let at: Element | null = element; at && answer === undefined; at = step(at, query)) {
      answer = memo.get(at);
      if (answer !== undefined) break;
      passed.push(at);
      answer = own(at, query);
    }
    answer ??= last;
    for (const at of passed) memo.set(at, answer);
    return answer;
  };
  return fact;
}

/** What the element, or else its nearest ancestor that has an answer, says. */
export function inherited<T>(own: Fact<T | undefined>, initial: T): Fact<T> {
  return firstAlong(parentElement, own, initial);
}

/** A fact that follows from the same fact about the children, worked out without recursion. */
export function bottomUp<T>(
  combine: (element: Element, ofChild: (child: Element) => T, query: Query) => T,
): Fact<T> {
  return (element, query) => {
    const memo = query.memo<T>(combine);
    const ofChild = (child: Element) => memo.get(child) as T;
    const unknown = memo.has(element) ? [] : [element];
    for (const { children } of unknown) {
      for (const child of children) if (isElement(child) && !memo.has(child)) unknown.push(child);
    }
    for (const next of unknown.reverse()) memo.set(next, combine(next, ofChild, query));
    return ofChild(element);
  };
}
