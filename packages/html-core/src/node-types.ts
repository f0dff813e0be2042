import type { Span } from './spans.js';

/** The language that an element belongs to. */
export type Namespace = 'html' | 'svg' | 'math';

/** An attribute. One with a namespace keeps its qualified name, such as `xlink:href`. */
export interface Attribute {
  name: string;
  value: string;
  namespace?: 'xlink' | 'xml' | 'xmlns';
}

/** The root of a whole page. */
export interface Document extends Span {
  type: 'document';
  mode: 'no-quirks' | 'limited-quirks' | 'quirks';
  /** Whether `<noscript>` was read as text. `serialize` follows it. */
  scripting: boolean;
  /** The text that all offsets point into. */
  source: string;
  children: ChildNode[];
  parent: null;
}

/** The root of a parsed fragment, or the contents of a template. */
export interface Fragment extends Span {
  type: 'fragment';
  /** Whether `<noscript>` was read as text. `serialize` follows it. */
  scripting: boolean;
  /** The text that all offsets point into. */
  source: string;
  children: ChildNode[];
  parent: null;
}

/**
 * An element. Its start tag spans `start` to `contentStart`, and its end tag `contentEnd` to `end`.
 * A tag that was not written has an empty span.
 */
export interface Element extends Span {
  type: 'element';
  /** In lower case, except for SVG's camel-case names. */
  tagName: string;
  namespace: Namespace;
  attributes: Attribute[];
  children: ChildNode[];
  /** The contents of a `<template>`, which are not its children. Null for other elements. */
  content: Fragment | null;
  /** A clone, such as a reopened `<b>`, has the start tag span of its original. */
  origin: 'source' | 'implied' | 'clone';
  contentStart: number;
  contentEnd: number;
  parent: ParentNode | null;
}

/** Text. If it was merged from several places, it spans from the first piece to the last. */
export interface Text extends Span {
  type: 'text';
  text: string;
  parent: ParentNode | null;
}

/** `<!--text-->` */
export interface Comment extends Span {
  type: 'comment';
  text: string;
  parent: ParentNode | null;
}

/** `<!DOCTYPE html>`. As in the DOM, a part that was not written is an empty string. */
export interface Doctype extends Span {
  type: 'doctype';
  name: string;
  publicId: string;
  systemId: string;
  parent: ParentNode | null;
}

/** `<?target data?>` */
export interface ProcessingInstruction extends Span {
  type: 'processingInstruction';
  target: string;
  data: string;
  parent: ParentNode | null;
}

/** A node that has children. */
export type ParentNode = Document | Fragment | Element;

/** A node that can be a child. */
export type ChildNode = Element | Text | Comment | Doctype | ProcessingInstruction;

/** Any node. */
export type Node = ParentNode | ChildNode;
