import type * as tree from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, childNamed, hasAttribute, isElement, isHtml } from '@x/html-core/nodes';
import { checkView, domError } from '../algorithms/arguments.js';
import { addElement, preInsert, replace, replaceAllWithText } from '../algorithms/mutation.js';
import { childText, collapsed } from '../algorithms/text.js';
import { Elements, type HTMLCollection, ownCollection } from '../collections/html-collection.js';
import { live, positionsOnly } from '../collections/indexed.js';
import { NodeList } from '../collections/node-list.js';
import { firstElementOf } from '../view/children.js';
import { type ElementView, partOf, View, viewOrNull } from '../view/view.js';

const BODIES = words('body frameset');
const LINKS = words('a area');

/** What HTML adds to a document. https://html.spec.whatwg.org/#dom-tree-accessors */
export class HtmlDocument extends View<tree.Document> {
  get head(): ElementView | null {
    const html = htmlOf(this);
    return viewOrNull(html && childNamed(html, 'head'), this);
  }

  get body(): View | null {
    return viewOrNull(
      htmlOf(this)?.children.find((child) => isHtml(child, BODIES)),
      this,
    );
  }

  set body(body: View | null) {
    if (body !== null) checkView(body, 'element');
    const [old, root] = [this.body, firstElementOf(this)];
    if (body === null || root === null || !isHtml(body._node as tree.Element, BODIES)) {
      throw domError('HierarchyRequest', 'The body must be a <body> or <frameset>, in an element.');
    }
    if (old === null) preInsert([body], root, null);
    else if (old !== body) replace(old, [body], root);
  }

  get title(): string {
    const title = all(this, 'title').item(0);
    return title === null ? '' : collapsed(childText(title._node));
  }

  set title(text: string) {
    const title = all(this, 'title').item(0) ?? (this.head && addElement('title', this.head));
    if (title !== null) replaceAllWithText(`${text}`, title);
  }

  get dir(): string {
    return (viewOrNull(htmlOf(this), this) as Directed | null)?.dir ?? '';
  }

  set dir(dir: string) {
    const html = viewOrNull(htmlOf(this), this) as Directed | null;
    if (html !== null) html.dir = dir;
  }

  get images(): HTMLCollection {
    return all(this, 'img');
  }

  get embeds(): HTMLCollection {
    return all(this, 'embed');
  }

  get plugins(): HTMLCollection {
    return this.embeds;
  }

  get forms(): HTMLCollection {
    return all(this, 'form');
  }

  get scripts(): HTMLCollection {
    return all(this, 'script');
  }

  get links(): HTMLCollection {
    const concerns = (element: tree.Element) =>
      isHtml(element, LINKS) && hasAttribute(element, 'href');
    return ownCollection(this, 'links', { concerns, attributes: ['href'] });
  }

  get anchors(): HTMLCollection {
    const concerns = (element: tree.Element) =>
      isHtml(element, 'a') && hasAttribute(element, 'name');
    return ownCollection(this, 'anchors', { concerns, attributes: ['name'] });
  }

  getElementsByName(given: string): NodeList {
    const name = `${given}`;
    const concerns = (element: tree.Element) =>
      element.namespace === 'html' && attribute(element, 'name') === name;
    return partOf(this, `name ${name}`, () =>
      live(new NodeList(positionsOnly(new Elements(this, { concerns, attributes: ['name'] })))),
    );
  }
}

type Directed = ElementView & { dir: string };

function htmlOf(document: View<tree.Document>): tree.Element | undefined {
  const root = document._node.children.find(isElement);
  return isHtml(root, 'html') ? root : undefined;
}

function all(document: View<tree.Document>, name: string): HTMLCollection {
  return ownCollection(document, name, { concerns: (element) => isHtml(element, name) });
}
