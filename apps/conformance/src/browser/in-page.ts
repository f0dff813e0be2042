import type { Sample } from '@x/test-support/soup';
import type { PlainNode } from '../dump.js';

/** What a parser made of a sample. */
export interface Parsed {
  isQuirks: boolean;
  children: PlainNode[];
  html: string;
}

/**
 * Turns `Sample[]` into `Parsed[]`. Playwright sends this function's text to Chromium, so it can
 * refer to nothing outside itself. Both lists travel as JSON, which is many times faster than
 * Playwright's own encoding and keeps lone surrogates.
 */
export function parseInPage(samplesJson: string): string {
  const namespaces: Record<string, string> = {
    html: 'http://www.w3.org/1999/xhtml',
    svg: 'http://www.w3.org/2000/svg',
    math: 'http://www.w3.org/1998/Math/MathML',
    xlink: 'http://www.w3.org/1999/xlink',
    xml: 'http://www.w3.org/XML/1998/namespace',
    xmlns: 'http://www.w3.org/2000/xmlns/',
  };
  const shortNames = new Map<string | null, string>(
    Object.entries(namespaces).map(([name, uri]) => [uri, name]),
  );
  const inertDocument = new DOMParser().parseFromString('<!doctype html>', 'text/html');

  // Recursion is safe here: Chromium nests no deeper than 512 elements.
  function copyChildren(parent: Node): PlainNode[] {
    return Array.from(parent.childNodes, copy);
  }

  function copy(node: Node): PlainNode {
    if (node instanceof Text) return { type: 'text', text: node.data };
    if (node instanceof Comment) return { type: 'comment', text: node.data };
    if (node instanceof ProcessingInstruction) {
      return { type: 'processingInstruction', target: node.target, data: node.data };
    }
    if (node instanceof DocumentType) {
      return { type: 'doctype', name: node.name, publicId: node.publicId, systemId: node.systemId };
    }
    const element = node as Element;
    return {
      type: 'element',
      tagName: element.localName,
      namespace: shortNames.get(element.namespaceURI) ?? 'unknown',
      attributes: Array.from(element.attributes, ({ name, value, namespaceURI }) => ({
        name,
        value,
        namespace: shortNames.get(namespaceURI),
      })),
      children: copyChildren(element),
      content:
        node instanceof HTMLTemplateElement ? { children: copyChildren(node.content) } : null,
    };
  }

  // A document has no innerHTML, so its children are serialized one by one.
  function serializeTopLevel(node: Node): string {
    if (node instanceof Element) return node.outerHTML;
    if (node instanceof DocumentType) return `<!DOCTYPE ${node.name}>`;
    const holder = inertDocument.createElement('div');
    holder.append(node.cloneNode());
    return holder.innerHTML;
  }

  function parseDocument(input: string): Parsed {
    const parsed = new DOMParser().parseFromString(input, 'text/html');
    return {
      isQuirks: parsed.compatMode === 'BackCompat',
      children: copyChildren(parsed),
      html: Array.from(parsed.childNodes, serializeTopLevel).join(''),
    };
  }

  function parseFragment(input: string, context: string, scripting = false): Parsed {
    const [name = '', namespace = 'html'] = context.split(' ').reverse();
    const owner = scripting ? document : inertDocument;
    const element = owner.createElementNS(namespaces[namespace] ?? null, name);
    element.innerHTML = input;
    const parent = element instanceof HTMLTemplateElement ? element.content : element;
    return { isQuirks: false, children: copyChildren(parent), html: element.innerHTML };
  }

  const samples: Sample[] = JSON.parse(samplesJson);
  return JSON.stringify(
    samples.map(({ input, context, scripting }) =>
      context ? parseFragment(input, context, scripting) : parseDocument(input),
    ),
  );
}
