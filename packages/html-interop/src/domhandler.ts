import type { Doctype, Document, Element, Fragment, Node } from '@x/html-ast';
import { NAMESPACES } from '@x/html-core/namespaces';
import { isHtml } from '@x/html-core/nodes';
import * as dom from 'domhandler';
import { checkNode, commentText, rootOf } from './nodes.js';
import { keepTextInert } from './noscript.js';

/** Copies a node and all under it to domhandler's nodes, which `cheerio.load` takes. */
export function toDomhandler(node: Document | Fragment): dom.Document;
/** Copies an element and all under it to domhandler's nodes. */
export function toDomhandler(node: Element): dom.Element;
/** Copies any node and all under it to domhandler's nodes. */
export function toDomhandler(node: Node): dom.AnyNode;
export function toDomhandler(node: Node): dom.AnyNode {
  checkNode(node);
  const top = convert(node);
  const unfilled: [Node, dom.AnyNode][] = [[node, top]];
  const noscripts = new Map<Element, dom.Element>();
  for (let next = unfilled.pop(); next; next = unfilled.pop()) {
    const [from, parent] = next;
    if (!('children' in from && 'children' in parent)) continue;
    if (isHtml(from, 'noscript')) noscripts.set(from as Element, parent as dom.Element);
    // Cheerio keeps a template's contents as its first child.
    const hasContent = from.type === 'element' && from.content !== null;
    let previous: dom.AnyNode | null = null;
    for (const child of hasContent ? [from.content as Fragment, ...from.children] : from.children) {
      const copy = convert(child);
      copy.parent = parent;
      copy.prev = previous;
      if (previous) previous.next = copy;
      previous = copy;
      parent.children.push(copy);
      if ('children' in child) unfilled.push([child, copy]);
    }
  }
  if (noscripts.size > 0 && !rootOf(node)?.scripting) keepTextInert(noscripts);
  return top;
}

/** One node, without its children. */
function convert(node: Node): dom.AnyNode {
  switch (node.type) {
    case 'element':
      return convertElement(node);
    case 'text':
      return new dom.Text(node.text);
    case 'comment':
      return new dom.Comment(node.text);
    case 'processingInstruction':
      return new dom.Comment(commentText(node));
    case 'doctype':
      return convertDoctype(node);
    case 'fragment':
      return new dom.Document([]);
    case 'document':
      return Object.assign(new dom.Document([]), { 'x-mode': node.mode });
  }
}

function convertElement({ tagName, namespace, attributes }: Element): dom.Element {
  // No prototypes, since a page may name an attribute `__proto__`.
  const values: Record<string, string> = Object.create(null);
  const namespaces = Object.create(null);
  const prefixes = Object.create(null);
  for (const attribute of attributes) {
    let key = attribute.name;
    let uri: string | undefined;
    let prefix: string | undefined;
    if (attribute.namespace) {
      // Cheerio files `xlink:href` under `href`. Beside a plain `href`, that would lose one of them.
      const localName = key.slice(key.indexOf(':') + 1);
      if (!attributes.some((other) => other !== attribute && other.name === localName)) {
        prefix = localName === key ? '' : attribute.namespace;
        uri = NAMESPACES[attribute.namespace];
        key = localName;
      }
    }
    values[key] = attribute.value;
    namespaces[key] = uri;
    prefixes[key] = prefix;
  }
  const element = new dom.Element(tagName, values, []);
  element.namespace = NAMESPACES[namespace];
  element['x-attribsNamespace'] = namespaces;
  element['x-attribsPrefix'] = prefixes;
  return element;
}

function convertDoctype({ name, publicId, systemId }: Doctype): dom.ProcessingInstruction {
  const words = ['!DOCTYPE', name];
  if (publicId || systemId) words.push(publicId ? 'PUBLIC' : 'SYSTEM');
  for (const id of [publicId, systemId]) {
    if (id) words.push(id.includes('"') ? `'${id}'` : `"${id}"`);
  }
  return Object.assign(new dom.ProcessingInstruction('!doctype', words.join(' ')), {
    'x-name': name,
    'x-publicId': publicId,
    'x-systemId': systemId,
  });
}
