import type { TextMode, TokenizerOptions } from '@x/html-tokenizer';
import { Builder } from './builder/builder.js';
import { Dispatcher } from './builder/dispatcher.js';
import { enterContext } from './builder/fragment-context.js';
import { XhtmlDispatcher } from './builder/xhtml.js';
import type { FragmentOptions, ParseOptions } from './options.js';
import { newDocument, newFragment } from './tree/nodes.js';
import type { Document, Fragment } from './tree/types.js';

/** Parses a page to the tree that a browser builds. Malformed HTML never throws. */
export function parse(html: string, options: ParseOptions = {}): Document {
  const document = newDocument(scriptingOf(options));
  parseWhole(html, new Builder(document, options), 'data', options);
  return document;
}

/**
 * Parses part of a page, as setting `innerHTML` does.
 * https://html.spec.whatwg.org/#parsing-html-fragments
 */
export function parseFragment(html: string, options: FragmentOptions = {}): Fragment {
  const fragment = newFragment(scriptingOf(options), 0, 0);
  const builder = new Builder(fragment, options);
  parseWhole(html, builder, enterContext(builder, options.context ?? 'template'), options);
  return fragment;
}

/** Parses a page that arrives in chunks. Where the chunks are cut makes no difference. */
export class Parser {
  readonly #document: Document;
  readonly #input: Dispatcher;

  constructor(options: ParseOptions = {}) {
    this.#document = newDocument(scriptingOf(options));
    const { onError, limits, xhtml } = options;
    this.#input = connect(new Builder(this.#document, options), { onError, limits }, xhtml);
  }

  /** Reads the next chunk. */
  write(chunk: string): void {
    this.#input.write(chunk);
  }

  /** Ends the input and returns the tree. */
  end(): Document {
    this.#input.end();
    return this.#document;
  }
}

function scriptingOf(options: ParseOptions): boolean {
  if (typeof options === 'object' && options !== null) return Boolean(options.scripting);
  throw new TypeError("Expected the options as an object, such as { context: 'tr' }.");
}

/** A text that is given whole is in memory already, so there is nothing for the limit to guard. */
const WHOLE = { maxTokenLength: Number.POSITIVE_INFINITY };

function parseWhole(
  html: string,
  b: Builder,
  initialMode: TextMode,
  { onError, xhtml }: ParseOptions,
): void {
  const input = connect(b, { initialMode, onError, limits: WHOLE }, xhtml);
  input.write(html);
  input.end();
}

/**
 * A parser that is never used. When a full collection finds no object of a class, V8 forgets its
 * shape and throws away all code that was optimized for it, which would be the whole parser.
 */
let keepsShapesAlive: Dispatcher | undefined;

function connect(b: Builder, options: TokenizerOptions, xhtml = false): Dispatcher {
  if (keepsShapesAlive === undefined) {
    keepsShapesAlive = new Dispatcher(new Builder(newDocument(false), {}), { limits: WHOLE });
    // Some helpers are only made on demand.
    keepsShapesAlive.write('<b><p><?marker></b><select>');
  }
  return xhtml ? new XhtmlDispatcher(b, options) : new Dispatcher(b, options);
}
