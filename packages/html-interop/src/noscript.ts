// With scripting off, `<noscript>` holds elements and decoded text. Cheerio takes scripting to be
// on, and would write what the page had escaped as live markup.
import { type ChildNode, type Element, serialize, walk } from '@x/html-ast';
import { isElement } from '@x/html-core/nodes';
import * as dom from 'domhandler';

const NEEDS_ESCAPING = /[&<>\xa0]/;
const END_TAG = /<\/noscript/i;

/** Takes each `<noscript>` with its copy, outer ones first. */
export function keepTextInert(noscripts: Map<Element, dom.Element>): void {
  const inner = new Set<Element>();
  for (const [noscript, copy] of noscripts) {
    if (!inner.has(noscript)) {
      const elements = [...walk(noscript, { templates: true })].filter(isElement);
      for (const element of elements) if (noscripts.has(element)) inner.add(element);
      if (elements.some(holdsEndTag)) {
        writeAsText(noscript, copy);
        continue;
      }
    }
    // Cheerio leaves text unescaped only in the `<noscript>` of HTML's namespace.
    if (noscript.children.some(needsEscaping)) copy.namespace = undefined;
  }
}

function needsEscaping(node: ChildNode): boolean {
  return node.type === 'text' && NEEDS_ESCAPING.test(node.text);
}

/** Cheerio never escapes `<` in a value, where a browser that runs scripts would see this tag. */
function holdsEndTag({ attributes }: Element): boolean {
  return attributes.some(({ value }) => END_TAG.test(value));
}

/** The form that cheerio's own parser builds. */
function writeAsText(noscript: Element, copy: dom.Element): void {
  const text = new dom.Text(serialize(noscript, { inner: true }));
  text.parent = copy;
  copy.children = [text];
}
