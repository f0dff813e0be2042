import {
  appendChild,
  type ChildNode,
  cloneNode,
  createElement,
  type Document,
  type Element,
  type Fragment,
  replaceChildren,
} from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';
import { TABLE_PARTS } from '@x/html-core/parsing';

/** A partial's rows are a table to a reader. If there are any, this gives a copy where they are in one. */
export function withTables(root: Document | Fragment): Document | Fragment {
  const isPart = (node: ChildNode) => TABLE_PARTS.has(htmlName(node));
  if (!root.children.some(isPart)) return root;
  const copy = cloneNode(root);
  wrapRuns(copy, 'tr', (node) => /^t[dh]$/.test(htmlName(node)));
  wrapRuns(copy, 'tbody', (node) => htmlName(node) === 'tr');
  wrapRuns(copy, 'table', isPart);
  return copy;
}

/** Puts each run of members, with the white space and comments in it, into a new element. */
function wrapRuns(root: Document | Fragment, name: string, isMember: (node: ChildNode) => boolean) {
  let wrapper: Element | null = null;
  const nodes = [...root.children];
  // Taking them out one by one would be quadratic.
  replaceChildren(root, []);
  for (const node of nodes) {
    if (!isMember(node) && !isBlank(node)) wrapper = null;
    if (isMember(node) && wrapper === null) {
      wrapper = createElement(name);
      appendChild(root, wrapper);
    }
    appendChild(wrapper ?? root, node);
  }
}

function isBlank(node: ChildNode): boolean {
  return node.type === 'comment' || (node.type === 'text' && node.text.trim() === '');
}
