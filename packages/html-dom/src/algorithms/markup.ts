// https://html.spec.whatwg.org/#dom-parsing-and-serialization
import type * as tree from '@x/html-ast';
import { createElement, parseFragment, serialize, walk } from '@x/html-ast';
import { VOID } from '@x/html-core/elements';
import { isHtml, parentElement } from '@x/html-core/nodes';
import type { Home } from '../view/home.js';
import { type ElementView, homeOf, type View } from '../view/view.js';
import { adopt } from './mutation.js';
import { hosts } from './validity.js';

export function markupOf(element: ElementView, inner: boolean): string {
  if (inner && isHtml(element._node, VOID)) return '';
  const { scripting } = homeOf(element).document._node;
  return serialize(element._node, { inner, scripting });
}

/** Parses markup as it is read inside an element, or else inside a `<body>`. */
export function fragmentFrom(html: string, inside: tree.Element | null, near: View): View {
  const home = homeOf(near);
  const document = home.document._node;
  const { limits } = home.settings;
  const context = standIn(inside, home);
  const fragment = parseFragment(html, { context, limits, scripting: document.scripting });
  // Their offsets would be taken for places in the page, where these nodes were never written.
  for (const node of walk(fragment, { templates: true })) {
    node.start = node.end = 0;
    if (node.type !== 'element') continue;
    node.contentStart = node.contentEnd = 0;
    node.origin = 'implied';
  }
  return home.newView(fragment);
}

/** The parser looks above the context for a form and for the document, which it may not be in. */
function standIn(element: tree.Element | null, home: Home): tree.Element {
  const document = (element?.content ? home.forTemplates : home).document._node;
  let form = element;
  while (form !== null && !isHtml(form, 'form')) form = parentElement(form);
  // In the contents of a template, forms may nest.
  const isInForm = form !== null && !home.isForTemplates;
  const parent = isInForm ? { ...createElement('form'), parent: document } : document;
  const context = element === null || element === form ? createElement('body') : element;
  const { tagName, namespace, attributes } = context;
  return { ...createElement('x'), tagName, namespace, attributes, parent };
}

/** https://html.spec.whatwg.org/#template-contents */
export function contentsOf(template: ElementView): View<tree.Fragment> | null {
  const { content } = template._node;
  if (content === null) return null;
  const home = homeOf(template).forTemplates;
  const view = home.viewOf(content);
  if (!hosts.has(content)) {
    // The contents may have been viewed on their own before.
    adopt(view, home);
    hosts.set(content, template._node);
  }
  return view;
}
