// The two JSON forms of a tree. Users store them, so a field is never renamed or dropped.
import { checkNode } from '@x/html-core/guards';
import type { Attribute, ChildNode, Fragment, Node } from '@x/html-core/nodes';
import { isParent } from '../tree/nodes.js';

/** A node as plain data: all its fields but `parent` and `source`. */
export type JsonNode<Of extends Node = Node> = Of extends Node
  ? {
      [Field in Exclude<keyof Of, 'parent' | 'source'>]: Field extends 'children'
        ? JsonNode<ChildNode>[]
        : Field extends 'content'
          ? JsonNode<Fragment> | null
          : Of[Field];
    }
  : never;

/** A node in the compact form. `attributes` and `children` appear only when not empty. */
export type SimpleNode =
  | { type: 'document'; children?: SimpleNode[] }
  | { type: 'startTag'; tagName: string; attributes?: Attribute[]; children?: SimpleNode[] }
  | { type: 'text'; text: string }
  | { type: 'comment'; text: string }
  | { type: 'doctype'; name: string; publicId: string; systemId: string }
  | { type: 'processingInstruction'; target: string; data: string };

/** Returns the list that the converted nodes will be put in, after the current node is done. */
type Defer<Output> = (nodes: Node[]) => Output[];

/** A copy of a tree that loses nothing but `parent` and `source`, and can be written as JSON. */
export function toJson<Of extends Node>(node: Of): JsonNode<Of> {
  return convert<object>(node, jsonOf) as JsonNode<Of>;
}

/** A copy of a tree without offsets or namespaces. A template's contents become its children. */
export function toSimple(node: Node): SimpleNode {
  return convert(node, simpleOf);
}

/** Converts a tree node by node, without recursion. */
function convert<Output>(
  root: Node,
  convertNode: (node: Node, defer: Defer<Output>) => Output,
): Output {
  checkNode(root);
  const pending: [Node[], Output[]][] = [];
  const defer: Defer<Output> = (nodes) => {
    const list: Output[] = [];
    if (nodes.length > 0) pending.push([nodes, list]);
    return list;
  };
  const result = convertNode(root, defer);
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [nodes, list] = next;
    for (const node of nodes) list.push(convertNode(node, defer));
  }
  return result;
}

function jsonOf(node: Node, defer: Defer<object>): object {
  const { type, start, end } = node;
  if (!isParent(node)) return { ...simpleOf(node, () => []), start, end };
  const children = defer(node.children);
  switch (node.type) {
    case 'document':
      return { type, mode: node.mode, scripting: node.scripting, start, end, children };
    case 'fragment':
      return { type, scripting: node.scripting, start, end, children };
    case 'element': {
      const { tagName, namespace, origin, contentStart, contentEnd } = node;
      const attributes = copyAttributes(node.attributes);
      const content = node.content && jsonOf(node.content, defer);
      const spans = { start, contentStart, contentEnd, end };
      return { type, tagName, namespace, attributes, origin, ...spans, content, children };
    }
  }
}

function simpleOf(node: Node, defer: Defer<SimpleNode>): SimpleNode {
  switch (node.type) {
    case 'document':
    case 'fragment':
      return { type: 'document', ...(node.children.length && { children: defer(node.children) }) };
    case 'element': {
      const { tagName, attributes } = node;
      const { children } = node.content ?? node;
      return {
        type: 'startTag',
        tagName,
        ...(attributes.length && { attributes: copyAttributes(attributes) }),
        ...(children.length && { children: defer(children) }),
      };
    }
    case 'text':
    case 'comment':
      return { type: node.type, text: node.text };
    case 'doctype':
      return { type: node.type, name: node.name, publicId: node.publicId, systemId: node.systemId };
    case 'processingInstruction':
      return { type: node.type, target: node.target, data: node.data };
  }
}

function copyAttributes(attributes: Attribute[]): Attribute[] {
  return attributes.map((attribute) => ({ ...attribute }));
}
