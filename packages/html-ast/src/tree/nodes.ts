// One factory per kind of node, so that all nodes of a kind have one shape in the engine.

import type {
  Attribute,
  ChildNode,
  Comment,
  Doctype,
  Document,
  Element,
  Fragment,
  Namespace,
  Node,
  ParentNode,
  ProcessingInstruction,
  Text,
} from '@x/html-core/nodes';
import type { DoctypeToken, Span } from '@x/html-tokenizer';

export function newDocument(scripting: boolean): Document {
  return {
    type: 'document',
    parent: null,
    start: 0,
    end: 0,
    mode: 'no-quirks',
    scripting,
    source: '',
    children: [],
  };
}

export function newFragment(scripting: boolean, start: number, end: number): Fragment {
  return { type: 'fragment', parent: null, start, end, scripting, source: '', children: [] };
}

/** An element that ends with its start tag, until it is closed somewhere else. */
export function newElement(
  tagName: string,
  namespace: Namespace,
  attributes: Attribute[],
  origin: Element['origin'],
  start: number,
  end: number,
): Element {
  return {
    type: 'element',
    parent: null,
    start,
    end,
    tagName,
    namespace,
    attributes,
    children: [],
    content: null,
    origin,
    contentStart: end,
    contentEnd: end,
  };
}

export function newText(text: string, start: number, end: number): Text {
  return { type: 'text', parent: null, start, end, text };
}

export function newComment(text: string, start: number, end: number): Comment {
  return { type: 'comment', parent: null, start, end, text };
}

export function newDoctype({ name, publicId, systemId, start, end }: DoctypeToken): Doctype {
  return {
    type: 'doctype',
    parent: null,
    start,
    end,
    name: name ?? '',
    publicId: publicId ?? '',
    systemId: systemId ?? '',
  };
}

export function newInstruction(
  { target, data }: { target: string; data: string },
  { start, end }: Span,
): ProcessingInstruction {
  return { type: 'processingInstruction', parent: null, start, end, target, data };
}

/** A copy with attributes of its own, and without children or contents. */
export function cloneElement(original: Element, origin: Element['origin'] = 'clone'): Element {
  const { tagName, namespace, start, contentStart } = original;
  const attributes = original.attributes.map(cloneAttribute);
  const clone = newElement(tagName, namespace, attributes, origin, start, contentStart);
  setEndTag(clone, original.contentEnd, original.end);
  return clone;
}

/**
 * V8 gives the result of a spread a shape of its own. A few of those slow down all code that reads
 * attributes or nodes, for good. So the usual kinds are copied field by field.
 */
function cloneAttribute({ name, value, namespace }: Attribute): Attribute {
  return namespace === undefined ? { name, value } : { name, value, namespace };
}

/** A copy of any child, without what is inside it. */
export function cloneChild(node: ChildNode): ChildNode {
  if (node.type === 'text') return newText(node.text, node.start, node.end);
  return node.type === 'element' ? cloneElement(node) : { ...node, parent: null };
}

export function setEndTag(element: Element, start: number, end: number): void {
  element.contentEnd = start;
  element.end = end;
}

export function isParent(node: Node): node is ParentNode {
  return node.type === 'element' || node.type === 'document' || node.type === 'fragment';
}
