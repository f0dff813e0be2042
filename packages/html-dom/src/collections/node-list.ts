import { childAt, childrenOf } from '../view/children.js';
import type { View } from '../view/view.js';
import { IterableIndexed, live, type Source } from './indexed.js';

/** https://dom.spec.whatwg.org/#interface-nodelist */
export class NodeList extends IterableIndexed<View> {
  [index: number]: View;
}

/** A list that never changes can have its indexes as plain properties, which are faster. */
export function staticNodeList(views: View[]): NodeList {
  const list = new NodeList(views);
  for (let index = 0; index < views.length; index++) list[index] = views[index] as View;
  return list;
}

export function childNodesOf(parent: View): NodeList {
  return live(new NodeList(new ChildNodes(parent)));
}

class ChildNodes implements Source<View> {
  constructor(private readonly parent: View) {}

  get length(): number {
    return childrenOf(this.parent).length;
  }

  at(index: number): View | null {
    return childAt(this.parent, index);
  }
}
