export { LimitError } from '@x/html-ast';
export {
  type DomNode,
  type DomOptions,
  fromDom,
  type PageOf,
  type TreeNode,
  toDom,
} from './bridge.js';
export {
  Attr,
  CharacterData,
  Comment,
  Document,
  DocumentFragment,
  DocumentType,
  Element,
  HTMLCollection,
  HTMLElement,
  type InterfaceName,
  interfaces,
  Node,
  NodeFilter,
  NodeList,
  ProcessingInstruction,
  Text,
} from './interfaces.js';
export { DOMParser, parseDocument } from './parse-document.js';
