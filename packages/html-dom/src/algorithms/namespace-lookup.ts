import type * as tree from '@x/html-ast';
import { NAMESPACES } from '@x/html-core/namespaces';
import { isElement, parentElement } from '@x/html-core/nodes';
import { isView, type View } from '../view/view.js';
import { ownerOf } from './attributes.js';
import { attributeName, elementName } from './names.js';

/** https://dom.spec.whatwg.org/#locate-a-namespace */
export function locateNamespace(view: View, prefix: string | null): string | null {
  for (let element = startOf(view); element !== null; element = parentElement(element)) {
    if (prefix === 'xml' || prefix === 'xmlns') return NAMESPACES[prefix];
    const own = elementName(element);
    if (own.namespace !== null && own.prefix === prefix) return own.namespace;
    for (const attribute of element.attributes) {
      const name = attributeName(attribute);
      const declared = name.prefix === 'xmlns' ? name.localName : null;
      if (name.namespace === NAMESPACES.xmlns && declared === prefix)
        return attribute.value || null;
    }
  }
  return null;
}

/** https://dom.spec.whatwg.org/#locate-a-namespace-prefix */
export function locatePrefix(view: View, namespace: string): string | null {
  for (let element = startOf(view); element !== null; element = parentElement(element)) {
    const own = elementName(element);
    if (own.namespace === namespace && own.prefix !== null) return own.prefix;
    for (const attribute of element.attributes) {
      const { prefix, localName } = attributeName(attribute);
      if (prefix === 'xmlns' && attribute.value === namespace) return localName;
    }
  }
  return null;
}

function startOf(view: View): tree.Element | null {
  if (isView(view, 'attribute')) return ownerOf(view)?._node ?? null;
  const node = view._node as tree.Node;
  if (node.type === 'document') return node.children.find(isElement) ?? null;
  return isElement(node) ? node : parentElement(node);
}
