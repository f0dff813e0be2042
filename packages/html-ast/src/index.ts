export type {
  Attribute,
  ChildNode,
  Comment,
  Doctype,
  Document,
  Element,
  Fragment,
  Namespace,
  Node,
  ParentNode,
  ProcessingInstruction,
  Text,
} from '@x/html-core/nodes';
export { LimitError, type ParseError, type Span } from '@x/html-tokenizer';
export { Parser, parse, parseFragment, TreeFollower } from './enclosed.js';
export { errorCodes } from './error-codes.js';
export type { FollowerOptions, OpenedElement, TreeListener } from './follower/types.js';
export type { FragmentOptions, Limits, ParseOptions } from './options.js';
export { type JsonNode, type SimpleNode, toJson, toSimple } from './output/json.js';
export { type SerializeOptions, serialize } from './output/serialize.js';
export { stringifyJson } from './output/stringify-json.js';
export { getAttribute, removeAttribute, setAttribute } from './tree/attributes.js';
export { cloneNode } from './tree/clone.js';
export {
  createComment,
  createElement,
  createFragment,
  createText,
  type ElementOptions,
} from './tree/create.js';
export {
  appendChild,
  insertBefore,
  removeNode,
  removeNodes,
  replaceChildren,
  replaceNode,
  unwrapNode,
} from './tree/mutation.js';
export { nextSibling, previousSibling } from './tree/siblings.js';
export { type Visitor, visit } from './tree/visit.js';
export { type WalkOptions, walk } from './tree/walk.js';
