// React sends a page with placeholders, then each missing part in a hidden element at the end of
// the body, and a script moves it to its place:
//
//   <!--$?--><template id="B:0"></template>Loading…<!--/$-->  …  <div hidden id="S:0">Tea</div>
import {
  attribute,
  type ChildNode,
  childNamed,
  type Element,
  hasAttribute,
  isElement,
  isHtml,
  type Node,
  type ParentNode,
} from '@x/html-core/nodes';

/** `B` has a fallback after it, and `P` has none. An application may add a prefix. */
const PLACEHOLDER = /([BP])(:[\da-f]+)$/;
const PART = /S:[\da-f]+$/;

/** Many readings of one page share its index. A part is checked again before it is used. */
const indexes = /* @__PURE__ */ new WeakMap<
  ParentNode,
  { size: number; parts: Map<string, Element> }
>();

export function isPlaceholder(node: ChildNode): node is Element {
  return isElement(node) && node.content !== null && PLACEHOLDER.test(attribute(node, 'id') ?? '');
}

/** The parts of one page, for one reading of it. */
export class Stream {
  private readonly parts: Map<string, Element>;
  /** The placeholder that each part fills. It fills only one, so that none can end up in itself. */
  private readonly places = new Map<Node, Element | null>();

  /** `node` is where the reading starts. */
  constructor(node: Node) {
    let root = node;
    for (; root.parent; root = root.parent) this.places.set(root, null);
    const page = 'children' in root ? (childNamed(root, 'html') ?? root) : null;
    this.parts = page ? partsIn(childNamed(page, 'body') ?? page) : new Map();
  }

  /** Whether an element is a part that is shown in another place. */
  hasMoved(element: Element): boolean {
    return !!this.places.get(element);
  }

  /** Some children, with parts in place of their placeholders and fallbacks. */
  fill(children: readonly ChildNode[]): ChildNode[] {
    const filled: ChildNode[] = [];
    const pending = children.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
      const part = isPlaceholder(node) ? this.partFor(node) : null;
      if (!part) {
        filled.push(node);
        continue;
      }
      if (opensBoundary(filled.at(-1)) && hasFallback(node as Element)) dropFallback(pending);
      for (const child of part.children.toReversed()) pending.push(child);
    }
    return filled;
  }

  private partFor(placeholder: Element): Element | null {
    const id = (attribute(placeholder, 'id') as string).replace(PLACEHOLDER, 'S$2');
    const part = this.parts.get(id);
    if (!part?.parent || attribute(part, 'id') !== id) return null;
    if (!this.places.has(part)) this.places.set(part, placeholder);
    return this.places.get(part) === placeholder ? part : null;
  }
}

function partsIn(body: ParentNode): Map<string, Element> {
  const known = indexes.get(body);
  if (known?.size === body.children.length) return known.parts;
  const parts = new Map<string, Element>();
  for (const child of body.children) {
    if (!isElement(child) || !(hasAttribute(child, 'hidden') || child.namespace !== 'html'))
      continue;
    // Rows and cells come in a table of their own.
    const group = isHtml(child, 'table') ? child.children.find(isElement) : undefined;
    for (const part of [child, group, group?.children.find(isElement)]) {
      const id = part && attribute(part, 'id');
      if (part && id && PART.test(id)) parts.set(id, part);
    }
  }
  indexes.set(body, { size: body.children.length, parts });
  return parts;
}

function hasFallback(placeholder: Element): boolean {
  return PLACEHOLDER.exec(attribute(placeholder, 'id') as string)?.[1] === 'B';
}

function opensBoundary(node: ChildNode | undefined): boolean {
  return node?.type === 'comment' && /^\$[?!~]?$/.test(node.text);
}

/** Takes nodes off the stack, up to the comment that ends their boundary. */
function dropFallback(pending: ChildNode[]): void {
  for (let depth = 1, node = pending.pop(); node; node = pending.pop()) {
    if (opensBoundary(node)) depth++;
    else if (node.type === 'comment' && node.text === '/$' && --depth === 0) return;
  }
}
