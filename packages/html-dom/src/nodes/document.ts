import type * as tree from '@x/html-ast';
import { createComment } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { checkView, domError } from '../algorithms/arguments.js';
import { ownerOf, removeAttribute } from '../algorithms/attributes.js';
import { adopt, newHtmlElement, newText } from '../algorithms/mutation.js';
import { checkName, extractName, newAttribute, newElement } from '../algorithms/names.js';
import { HtmlDocument } from '../html/document.js';
import { ElementsBy } from '../mixins/elements-by.js';
import { include } from '../mixins/include.js';
import { NonElementParentNode } from '../mixins/non-element-parent-node.js';
import { ParentNode } from '../mixins/parent-node.js';
import type { Filter } from '../traversal/node-filter.js';
import { NodeIterator } from '../traversal/node-iterator.js';
import { TreeWalker } from '../traversal/tree-walker.js';
import { firstElementOf } from '../view/children.js';
import { isView, partOf, type View, viewOrNull } from '../view/view.js';
import { type Attr, newAttr } from './attr.js';
import { DOMImplementation } from './dom-implementation.js';
import { COPY, Node } from './node.js';

const NAME_START = String.raw`:A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}`;
/** https://www.w3.org/TR/xml/#NT-Name */
const XML_NAME = new RegExp(
  String.raw`^[${NAME_START}][${NAME_START}\d.\xB7\u0300-\u036F\u203F\u2040-]*$`,
  'u',
);

/** https://dom.spec.whatwg.org/#interface-document */
export class Document extends Node<tree.Document> {
  get nodeName(): string {
    return '#document';
  }

  get implementation(): DOMImplementation {
    return partOf(this, 'implementation', () => new DOMImplementation(this._home));
  }

  get URL(): string {
    return this._home.settings.url;
  }

  get documentURI(): string {
    return this.URL;
  }

  get compatMode(): string {
    return this._node.mode === 'quirks' ? 'BackCompat' : 'CSS1Compat';
  }

  get characterSet(): string {
    return this._home.settings.encoding;
  }

  get charset(): string {
    return this.characterSet;
  }

  get inputEncoding(): string {
    return this.characterSet;
  }

  get contentType(): string {
    return 'text/html';
  }

  get doctype(): View | null {
    return viewOrNull(
      this._node.children.find(({ type }) => type === 'doctype'),
      this,
    );
  }

  get documentElement(): View | null {
    return firstElementOf(this);
  }

  createElement(name: string): View {
    return newHtmlElement(asciiLowerCase(checkName(`${name}`, 'element')), this);
  }

  createElementNS(namespace: string | null, name: string): View {
    return this._home.newView(newElement(extractName(namespace, `${name}`, 'element')));
  }

  createDocumentFragment(): View {
    return this._home.newFragment();
  }

  createTextNode(text: string): View {
    return newText(`${text}`, this);
  }

  createComment(text: string): View {
    // Unlike html-ast, the DOM takes any text.
    return this._home.newView(Object.assign(createComment(''), { text: `${text}` }));
  }

  createProcessingInstruction(givenTarget: string, givenData: string): View {
    const [target, data] = [`${givenTarget}`, `${givenData}`];
    if (!XML_NAME.test(target) || data.includes('?>')) {
      throw domError('InvalidCharacter', 'The target must be a name, and the data hold no "?>".');
    }
    const type = 'processingInstruction';
    return this._home.newView({ type, parent: null, start: 0, end: 0, target, data });
  }

  createAttribute(name: string): Attr {
    const localName = asciiLowerCase(checkName(`${name}`, 'attribute'));
    return newAttr({ name: localName, value: '' }, null, this._home);
  }

  createAttributeNS(namespace: string | null, name: string): Attr {
    const attribute = newAttribute(extractName(namespace, `${name}`, 'attribute'), '');
    return newAttr(attribute, null, this._home);
  }

  importNode(node: Node, options: boolean | { selfOnly?: boolean } | null = false): View {
    checkMovable(node);
    const isDeep = typeof options === 'object' ? !options?.selfOnly : Boolean(options);
    return node[COPY](this._home, isDeep);
  }

  adoptNode(node: View): View {
    checkMovable(node);
    if (isView(node, 'attribute')) {
      const element = ownerOf(node);
      if (element !== null) removeAttribute(element, node._node.attribute);
    }
    adopt(node, this._home);
    return node;
  }

  override cloneNode(isDeep = false): View {
    const copy = super.cloneNode(isDeep);
    copy._home.configure(this._home.settings);
    return copy;
  }

  createNodeIterator(root: View, whatToShow?: number, filter?: Filter): NodeIterator {
    return new NodeIterator(root, whatToShow, filter);
  }

  createTreeWalker(root: View, whatToShow?: number, filter?: Filter): TreeWalker {
    return new TreeWalker(root, whatToShow, filter);
  }
}

include(Document, ParentNode, NonElementParentNode, ElementsBy, HtmlDocument);

function checkMovable(node: View): void {
  checkView(node);
  if (isView(node, 'document')) throw domError('NotSupported', 'A document cannot be in another.');
}
