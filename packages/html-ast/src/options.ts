import type { Element } from '@x/html-core/nodes';
import type { ParseError } from '@x/html-tokenizer';

/** Bounds on time and memory. Past one, a `LimitError` is thrown. `Infinity` turns one off. */
export interface Limits {
  /** How many elements may be open at once. The default is 10,000. */
  maxDepth?: number;
  /** How many nodes may be created. The default is 5,000,000. */
  maxNodes?: number;
  /** How many attributes all elements together may have. The default is 2,000,000. */
  maxAttributes?: number;
  /**
   * How much markup the parser may copy, in serialized characters, on top of the length of the
   * input read so far. The default is 1 Mi.
   */
  maxClonedLength?: number;
  /** The longest unfinished token that `Parser` holds between chunks. The default is 64 Mi. */
  maxTokenLength?: number;
}

/** Options of `parse` and `Parser`. The defaults match `DOMParser`. */
export interface ParseOptions {
  /** Read `<noscript>` as text, like a browser that runs scripts. The default is false. */
  scripting?: boolean;
  /** Move the contents of `<template for>` to the place it names. The default is true. */
  templateFor?: boolean;
  /** Read `<x/>` as an empty element, and CDATA sections as text. The default is false. */
  xhtml?: boolean;
  /** Receives each mistake in the markup. The tree is the same with and without it. */
  onError?: (error: ParseError) => void;
  limits?: Limits;
}

/** Options of `parseFragment`. */
export interface FragmentOptions extends ParseOptions {
  /**
   * The element that the markup is inside: `'tr'`, `'svg path'`, `'math mi'` and so on.
   * The default, `'template'`, accepts anything. Given an element of a tree, the markup also
   * follows the quirks mode of its page, and knows if it is in a form.
   */
  context?: string | Element;
}
