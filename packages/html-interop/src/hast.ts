import type { Document, Element, Fragment, Node } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { attributeSpans } from '@x/html-tokenizer';
import type * as hast from 'hast';
import { checkNode, commentText, rootOf } from './nodes.js';
import { type Position, type Positioner, positionerOf } from './positions.js';
import { toProperties } from './properties.js';

/** Options of `toHast`. */
export interface HastOptions {
  /** Add the positions of an element's tags and attributes as `data.position`. */
  verbose?: boolean;
}

/** Copies a node and all under it to hast, the tree of rehype, with positions. */
export function toHast(node: Document | Fragment, options?: HastOptions): hast.Root;
/** Copies an element and all under it to hast, with positions. */
export function toHast(node: Element, options?: HastOptions): hast.Element;
/** Copies any node and all under it to hast, with positions. */
export function toHast(node: Node, options?: HastOptions): hast.Nodes;
export function toHast(node: Node, options: HastOptions = {}): hast.Nodes {
  checkOptions(options, ['verbose']);
  checkNode(node);
  const top = convert(node);
  // Grows while it is read, and so lists every parent before its children.
  const pairs: [Node, hast.Nodes][] = [[node, top]];
  for (const [from, to] of pairs) {
    if (!('children' in from && 'children' in to)) continue;
    for (const child of from.children) {
      const copy = convert(child);
      (to.children as hast.Nodes[]).push(copy);
      pairs.push([child, copy]);
    }
    if (from.type === 'element' && to.type === 'element' && from.content) {
      to.content = convert(from.content) as hast.Root;
      pairs.push([from.content, to.content]);
    }
  }
  const root = rootOf(node);
  if (root) addPositions(pairs.reverse(), root, options);
  return top;
}

/** One node, without its children. */
function convert(node: Node): hast.Nodes {
  switch (node.type) {
    case 'element': {
      const properties = toProperties(node.attributes, node.namespace);
      return { type: 'element', tagName: node.tagName, properties, children: [] };
    }
    case 'text':
      return { type: 'text', value: node.text };
    case 'comment':
      return { type: 'comment', value: node.text };
    case 'processingInstruction':
      return { type: 'comment', value: commentText(node) };
    case 'doctype':
      return { type: 'doctype' };
    default: {
      const quirksMode = node.type === 'document' && node.mode !== 'no-quirks';
      return { type: 'root', children: [], data: { quirksMode } };
    }
  }
}

/** Children must come before their parents, since an unclosed element ends with its last child. */
function addPositions(
  pairs: [Node, hast.Nodes][],
  root: Document | Fragment,
  options: HastOptions,
): void {
  const { source } = root;
  const position = positionerOf(root);
  for (const [from, to] of pairs) {
    // A node that was moved here from another page has that page's offsets.
    if (from.end > source.length) continue;
    if (from.type !== 'element' || to.type !== 'element') {
      to.position = position(from.start, from.end);
    } else if (from.origin !== 'implied') {
      const isClosed = from.contentEnd < from.end;
      const lastChildEnd = isClosed ? undefined : to.children.at(-1)?.position?.end.offset;
      to.position = position(from.start, lastChildEnd ?? from.end);
      if (options.verbose) to.data = { position: tagPositions(from, source, position) } as object;
    }
  }
}

function tagPositions(element: Element, source: string, position: Positioner) {
  const properties: Record<string, Position> = {};
  for (const { name, start, end, isDuplicate } of attributeSpans(source, element.start)) {
    const [property] = Object.keys(toProperties([{ name, value: '' }], element.namespace));
    if (property !== undefined && !isDuplicate) properties[property] = position(start, end);
  }
  const opening = position(element.start, element.contentStart);
  if (element.contentEnd === element.end) return { opening, properties };
  return { opening, closing: position(element.contentEnd, element.end), properties };
}
