import type * as tree from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { detached } from '@x/html-core/engine';
import { checkChangeable, childAt, siblingOf } from '../view/children.js';
import { elementsIn } from '../view/descendants.js';
import { isView, type ParentView, parentOf, type View, viewOf } from '../view/view.js';
import { remove } from './mutation.js';

export type DataNode = tree.Text | tree.Comment | tree.ProcessingInstruction;

export function dataOf(node: DataNode): string {
  return node.type === 'processingInstruction' ? node.data : node.text;
}

export function storeData(node: DataNode, data: string): void {
  if (node.type === 'processingInstruction') node.data = data;
  else node.text = data;
}

export function setData(view: View<DataNode>, data: string): void {
  checkChangeable(parentOf(view), 'page.setText');
  storeData(view._node, data);
}

/** https://dom.spec.whatwg.org/#concept-child-text-content */
export function childText({ children }: tree.ParentNode): string {
  return detached(children.map((child) => (child.type === 'text' ? child.text : '')).join(''));
}

/** https://infra.spec.whatwg.org/#strip-and-collapse-ascii-whitespace */
export function collapsed(text: string): string {
  return detached(splitOnWhitespace(text).join(' '));
}

/** https://dom.spec.whatwg.org/#dom-node-normalize */
export function normalize(root: ParentView): void {
  for (const parent of [root._node, ...elementsIn(root._node)]) {
    if (parent.children.some(needsJoining)) joinTexts(viewOf(parent, root));
  }
}

function needsJoining(child: tree.ChildNode, index: number, children: tree.ChildNode[]): boolean {
  return child.type === 'text' && (child.text === '' || children[index + 1]?.type === 'text');
}

function joinTexts(parent: ParentView): void {
  let first: View<tree.Text> | null = null;
  for (let child: View | null = childAt(parent, 0); child !== null; ) {
    const next: View | null = siblingOf(child, 1);
    if (!isView(child, 'text')) first = null;
    else if (first === null && child._node.text !== '') first = child;
    else {
      remove(child);
      if (first !== null) first._node.text += child._node.text;
    }
    child = next;
  }
}
