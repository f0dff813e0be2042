// The classes, with the types that lib.dom has for them, so that `instanceof` narrows as usual.
import { DOMStringMap } from './collections/dom-string-map.js';
import { DOMTokenList } from './collections/dom-token-list.js';
import * as htmlCollection from './collections/html-collection.js';
import { NamedNodeMap } from './collections/named-node-map.js';
import * as nodeList from './collections/node-list.js';
import { ELEMENT_CLASSES } from './html/element-classes.js';
import { HTMLFormControlsCollection, RadioNodeList } from './html/form.js';
import { SVGAnimatedString } from './html/html-element.js';
import * as attr from './nodes/attr.js';
import * as data from './nodes/character-data.js';
import * as document from './nodes/document.js';
import * as fragment from './nodes/document-fragment.js';
import * as doctype from './nodes/document-type.js';
import { DOMImplementation } from './nodes/dom-implementation.js';
import * as element from './nodes/element.js';
import * as node from './nodes/node.js';
import { DOMParser } from './parse-document.js';
import { CSSStyleDeclaration } from './style/css-style-declaration.js';
import * as filter from './traversal/node-filter.js';
import { NodeIterator } from './traversal/node-iterator.js';
import { TreeWalker } from './traversal/tree-walker.js';

const OWN_CLASSES = {
  Attr: attr.Attr,
  CharacterData: data.CharacterData,
  Comment: data.Comment,
  CSSStyleDeclaration,
  Document: document.Document,
  DocumentFragment: fragment.DocumentFragment,
  DocumentType: doctype.DocumentType,
  DOMImplementation,
  DOMParser,
  DOMStringMap,
  DOMTokenList,
  Element: element.Element,
  HTMLCollection: htmlCollection.HTMLCollection,
  HTMLFormControlsCollection,
  NamedNodeMap,
  Node: node.Node,
  NodeIterator,
  NodeList: nodeList.NodeList,
  ProcessingInstruction: data.ProcessingInstruction,
  RadioNodeList,
  SVGAnimatedString,
  Text: data.Text,
  TreeWalker,
};

const CLASSES = { ...OWN_CLASSES, ...ELEMENT_CLASSES };

// Programs tell nodes apart by these, and a bundler may have renamed the classes.
for (const [value, Class] of Object.entries(CLASSES)) {
  Object.defineProperty(Class, 'name', { value });
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value, configurable: true });
}

/** The names in `interfaces`. */
export type InterfaceName =
  | ('Attr' | 'CharacterData' | 'Comment' | 'Document' | 'DocumentFragment' | 'DocumentType')
  | ('Element' | 'MathMLElement' | 'Node' | 'ProcessingInstruction' | 'SVGElement' | 'Text')
  | ('DOMStringMap' | 'DOMTokenList' | 'HTMLCollection' | 'HTMLFormControlsCollection')
  | ('CSSStyleDeclaration' | 'NamedNodeMap' | 'NodeList' | 'RadioNodeList' | 'SVGAnimatedString')
  | (
      | 'DOMException'
      | 'DOMImplementation'
      | 'DOMParser'
      | 'NodeFilter'
      | 'NodeIterator'
      | 'TreeWalker'
    )
  | Extract<keyof typeof globalThis, `HTML${string}Element`>;

/** Every interface by its name, as a browser's `window` has them: `interfaces.HTMLAnchorElement`. */
export const interfaces = Object.freeze({
  ...CLASSES,
  DOMException,
  NodeFilter: filter.NodeFilter,
}) as unknown as Pick<typeof globalThis, InterfaceName>;

/** Any node, and the holder of constants such as `Node.TEXT_NODE`. */
export const Node: typeof globalThis.Node = interfaces.Node;
export type Node = globalThis.Node;

/** An element in any namespace. */
export const Element: typeof globalThis.Element = interfaces.Element;
export type Element = globalThis.Element;

/** An HTML element. */
export const HTMLElement: typeof globalThis.HTMLElement = interfaces.HTMLElement;
export type HTMLElement = globalThis.HTMLElement;

/** An attribute. */
export const Attr: typeof globalThis.Attr = interfaces.Attr;
export type Attr = globalThis.Attr;

/** Text, a comment or a processing instruction. */
export const CharacterData: typeof globalThis.CharacterData = interfaces.CharacterData;
export type CharacterData = globalThis.CharacterData;

/** A text node. */
export const Text: typeof globalThis.Text = interfaces.Text;
export type Text = globalThis.Text;

/** A comment. */
export const Comment: typeof globalThis.Comment = interfaces.Comment;
export type Comment = globalThis.Comment;

/** `<?target data?>` */
export const ProcessingInstruction: typeof globalThis.ProcessingInstruction =
  interfaces.ProcessingInstruction;
export type ProcessingInstruction = globalThis.ProcessingInstruction;

/** A doctype. */
export const DocumentType: typeof globalThis.DocumentType = interfaces.DocumentType;
export type DocumentType = globalThis.DocumentType;

/** A fragment, or the contents of a template. */
export const DocumentFragment: typeof globalThis.DocumentFragment = interfaces.DocumentFragment;
export type DocumentFragment = globalThis.DocumentFragment;

/** A document. */
export const Document: typeof globalThis.Document = interfaces.Document;
export type Document = globalThis.Document;

/** What `childNodes` and `querySelectorAll` give. */
export const NodeList: typeof globalThis.NodeList = interfaces.NodeList;
export type NodeList = globalThis.NodeList;

/** What `children` and `getElementsByTagName` give. */
export const HTMLCollection: typeof globalThis.HTMLCollection = interfaces.HTMLCollection;
export type HTMLCollection = globalThis.HTMLCollection;

/** The constants for `createTreeWalker` and `createNodeIterator`. */
export const NodeFilter: typeof globalThis.NodeFilter = interfaces.NodeFilter;
