// DOM code asks for the text and the elements of one small subtree after another. So these do
// without the checks and the set-up of `walk` and `selectAll`, which would take most of the time.
import type * as tree from '@x/html-ast';
import { detached } from '@x/html-core/engine';

/** The elements below a root that pass a test, in tree order. */
export function elementsIn(
  root: tree.ParentNode,
  test: (element: tree.Element) => boolean = () => true,
): tree.Element[] {
  const found: tree.Element[] = [];
  const pending: tree.ParentNode[] = [];
  for (let parent: tree.ParentNode | undefined = root; parent; parent = pending.pop()) {
    if (parent !== root && test(parent as tree.Element)) found.push(parent as tree.Element);
    const { children } = parent;
    for (let i = children.length - 1; i >= 0; i--) {
      const child = children[i] as tree.ChildNode;
      if (child.type === 'element') pending.push(child);
    }
  }
  return found;
}

/** https://dom.spec.whatwg.org/#concept-descendant-text-content */
export function textIn(root: tree.ParentNode): string {
  let text = '';
  const pending: tree.Node[] = [];
  for (let node: tree.Node | undefined = root; node; node = pending.pop()) {
    if (node.type === 'text') text += node.text;
    if (node.type !== 'element' && node !== root) continue;
    const { children } = node as tree.ParentNode;
    for (let i = children.length - 1; i >= 0; i--) pending.push(children[i] as tree.Node);
  }
  return detached(text);
}
