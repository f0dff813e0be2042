import type { Element, Node, ParentNode } from '@x/html-ast';

const PARENT_TYPES = ['element', 'document', 'fragment'];
const NODE_TYPES = [...PARENT_TYPES, 'text', 'comment', 'doctype', 'processingInstruction'];

export function checkNode(node: Node): void {
  if (!NODE_TYPES.includes(node?.type)) throw wrongType('a node', node);
}

export function checkParent(root: ParentNode): void {
  if (!PARENT_TYPES.includes(root?.type)) throw wrongType('a document, fragment or element', root);
}

export function checkElement(element: Element): void {
  if (element?.type !== 'element') throw wrongType('an element', element);
}

/** An error that says what was given instead, and what to do about the usual mistakes. */
export function wrongType(expected: string, value: unknown): TypeError {
  return new TypeError(`Expected ${expected}, but got ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return 'a string: parse it with @x/html-ast first';
  if (value === null || value === undefined) return `${value}: check that something was selected`;
  if (Array.isArray(value)) return 'an array: pass its items one at a time';
  if (ArrayBuffer.isView(value)) {
    return 'bytes: decode them with @x/html-encoding, then parse the text with @x/html-ast';
  }
  const node = value as Node;
  if (node.type === 'element') return `<${node.tagName}>: use select to find the right one`;
  if (NODE_TYPES.includes(node.type)) return `a ${node.type} node: use select to find an element`;
  return `a value of type ${typeof value}: use a tree from @x/html-ast`;
}
