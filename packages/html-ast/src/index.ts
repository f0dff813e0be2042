export { LimitError, type ParseError, type Span } from '@x/html-tokenizer';
export type { FragmentOptions, Limits, ParseOptions } from './options.js';
export { type JsonNode, type SimpleNode, toJson, toSimple } from './output/json.js';
export { type SerializeOptions, serialize } from './output/serialize.js';
export { stringifyJson } from './output/stringify-json.js';
export { Parser, parse, parseFragment } from './parse.js';
export { getAttribute, removeAttribute, setAttribute } from './tree/attributes.js';
export { appendChild, insertBefore, removeNode } from './tree/mutation.js';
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
} from './tree/types.js';
export { type WalkOptions, walk } from './tree/walk.js';
