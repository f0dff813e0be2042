import type * as tree from '@x/html-ast';
import { quirksScopes } from '@x/html-core/changes';
import { SelectorError, select, selectAll } from '@x/html-query';
import { domError, nullableText } from '../algorithms/arguments.js';
import { nodesFrom, preInsert, replaceAll, replaceAllWithText } from '../algorithms/mutation.js';
import { checkInsertion } from '../algorithms/validity.js';
import { childElementsOf, type HTMLCollection } from '../collections/html-collection.js';
import { type NodeList, staticNodeList } from '../collections/node-list.js';
import { childAt, firstElementOf, lastElementOf } from '../view/children.js';
import { textIn } from '../view/descendants.js';
import { homeOf, partOf, View, viewOf, viewOrNull } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-parentnode */
export class ParentNode extends View<tree.ParentNode> {
  get children(): HTMLCollection {
    return partOf(this, 'children', () => childElementsOf(this));
  }

  get firstElementChild(): View | null {
    return firstElementOf(this);
  }

  get lastElementChild(): View | null {
    return lastElementOf(this);
  }

  get childElementCount(): number {
    return this.children.length;
  }

  prepend(...items: unknown[]): void {
    preInsert(nodesFrom(items, this), this, childAt(this, 0));
  }

  append(...items: unknown[]): void {
    preInsert(nodesFrom(items, this), this, null);
  }

  replaceChildren(...items: unknown[]): void {
    const nodes = nodesFrom(items, this);
    checkInsertion(nodes, this, null, this._node.children);
    replaceAll(nodes, this);
  }

  querySelector(selector: string): View | null {
    return viewOrNull(query(select, this, selector), this);
  }

  querySelectorAll(selector: string): NodeList {
    const found = query(selectAll, this, selector);
    return staticNodeList(found.map((element) => viewOf(element, this)));
  }
}

/** The `textContent` of elements and fragments. https://dom.spec.whatwg.org/#dom-node-textcontent */
export class DescendantText extends View<tree.ParentNode> {
  get textContent(): string {
    return textIn(this._node);
  }

  set textContent(text: string | null) {
    replaceAllWithText(nullableText(text), this);
  }
}

/** Calls a function of html-query, and throws what the DOM throws for a bad selector. */
export function query<Scope extends tree.ParentNode, Result>(
  run: (scope: Scope, selector: string) => Result,
  view: View<Scope>,
  selector: string,
): Result {
  const scope = view._node;
  const isQuirks = homeOf(view).document._node.mode === 'quirks';
  if (isQuirks) quirksScopes.add(scope);
  try {
    return run(scope, `${selector}`);
  } catch (error) {
    throw error instanceof SelectorError ? domError('Syntax', error.message) : error;
  } finally {
    if (isQuirks) quirksScopes.delete(scope);
  }
}
