// https://dom.spec.whatwg.org/#concept-node-clone
import type * as tree from '@x/html-ast';
import { cloneNode } from '@x/html-ast';
import { choices } from '@x/html-core/changes';
import { copyName } from './names.js';

/** The `value` that a program has given to a field, which no attribute shows. */
export const typedValues = new WeakMap<tree.Element, string>();

/** A copy of a node, with what the DOM knows of it beside the tree. */
export function clone<Of extends tree.Node>(node: Of, isDeep: boolean): Of {
  const copy = cloneNode(isDeep ? node : emptied(node));
  const pending: [tree.Node, tree.Node][] = [[node, copy]];
  for (const [from, to] of pending) {
    if (from.type === 'element' && to.type === 'element') {
      copyState(from, to);
      if (from.content && to.content) pending.push([from.content, to.content]);
    }
    if (!('children' in from && 'children' in to)) continue;
    to.children.forEach((child, index) => {
      if (child.type === 'element') pending.push([from.children[index] as tree.Node, child]);
    });
  }
  return copy;
}

function emptied<Of extends tree.Node>(node: Of): Of {
  if (node.type !== 'element') return 'children' in node ? { ...node, children: [] } : node;
  return { ...node, children: [], content: node.content && { ...node.content, children: [] } };
}

function copyState(from: tree.Element, to: tree.Element): void {
  copyName(from, to);
  from.attributes.forEach((attribute, index) => {
    copyName(attribute, to.attributes[index] as tree.Attribute);
  });
  if (from.tagName !== 'input' && from.tagName !== 'textarea') return;
  const [value, isChecked] = [typedValues.get(from), choices.get(from)];
  if (value !== undefined) typedValues.set(to, value);
  if (isChecked !== undefined) choices.set(to, isChecked);
}
