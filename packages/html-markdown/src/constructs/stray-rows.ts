// Rows that a server sends on their own, or that were selected from a page, have no table around them.
import { type ChildNode, createElement, type Element, type Node } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { isHtml } from '@x/html-core/nodes';
import { type Box, boxWith, type Screen } from '@x/html-style/screen';

const PARTS = /* @__PURE__ */ words('caption colgroup tbody tfoot thead tr');
const CELLS = /* @__PURE__ */ words('td th');

/** The box of the node that was asked for, with a table made up around each run of rows in it. */
export function inTables(root: Node, screen: Screen): Box {
  const box = screen.rootBox(root);
  if (root.type === 'element') {
    const isRows = isHtml(root, PARTS) && root.tagName !== 'caption';
    return isRows ? screen.rootBox(wrapper('table', [root])) : box;
  }
  if (root.type !== 'fragment') return box;
  // Cells that were picked from a page need not be neighbours, as those that were parsed are.
  const rows = root.source === '' ? box.children : wrapRuns(box.children, CELLS, 'tr');
  return boxWith(box, wrapRuns(rows, PARTS, 'table'));
}

function wrapRuns(nodes: readonly ChildNode[], names: ReadonlySet<string>, outer: string) {
  const wrapped: ChildNode[] = [];
  let run: Element | null = null;
  for (const node of nodes) {
    if (isHtml(node, names)) {
      run ??= wrapper(outer, []);
      if (run.children.push(node) === 1) wrapped.push(run);
    } else if (
      !run ||
      node.type === 'element' ||
      (node.type === 'text' && node.text.trim() !== '')
    ) {
      run = null;
      wrapped.push(node);
    }
  }
  return wrapped;
}

/** The children keep their parent, so the caller's tree does not change. */
function wrapper(name: string, children: ChildNode[]): Element {
  return { ...createElement(name), children };
}
