import { checkNode } from '@x/html-core/guards';
import type { Node, ParentNode } from '@x/html-core/nodes';
import { attachChildren } from './attach.js';
import { cloneChild, cloneElement, isParent } from './nodes.js';

/** A deep copy of a node, without a parent. Spans and `origin` are those of the originals. */
export function cloneNode<Of extends Node>(node: Of): Of {
  checkNode(node);
  const unfilled: [original: ParentNode, copy: ParentNode][] = [];
  const copyOf = <Kind extends Node>(original: Kind): Kind => {
    const copy = shallowCopy(original);
    if (isParent(original)) unfilled.push([original, copy as ParentNode]);
    return copy as Kind;
  };

  const root = copyOf(node);
  for (let next = unfilled.pop(); next !== undefined; next = unfilled.pop()) {
    const [original, copy] = next;
    attachChildren(copy, original.children.map(copyOf));
    if (original.type === 'element' && copy.type === 'element') {
      copy.content = original.content && copyOf(original.content);
    }
  }
  return root;
}

function shallowCopy(node: Node): Node {
  if (node.type === 'text') return cloneChild(node);
  return node.type === 'element' ? cloneElement(node, node.origin) : { ...node, parent: null };
}
