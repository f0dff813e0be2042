import { Tokenizer } from '@x/html-tokenizer';
import { Builder } from './builder/builder.js';
import { Dispatcher } from './builder/dispatcher.js';
import { enterContext } from './builder/fragment-context.js';
import type { FragmentOptions, ParseOptions } from './options.js';
import { createDocument, createFragment } from './tree/nodes.js';
import type { Document, Fragment } from './tree/types.js';

/** A text that is given whole is in memory already, so there is nothing for the limit to guard. */
const WHOLE = { maxTokenLength: Number.POSITIVE_INFINITY };

/** Parses a page to the tree that a browser builds. Malformed HTML never throws. */
export function parse(html: string, options: ParseOptions = {}): Document {
  const document = createDocument(Boolean(options.scripting));
  const input = new Dispatcher(new Builder(document, options));
  input.connect(new Tokenizer(input, { onError: options.onError, limits: WHOLE }));
  input.write(html);
  input.end();
  return document;
}

/**
 * Parses part of a page, as setting `innerHTML` does.
 * https://html.spec.whatwg.org/#parsing-html-fragments
 */
export function parseFragment(html: string, options: FragmentOptions = {}): Fragment {
  const fragment = createFragment(Boolean(options.scripting), 0, 0);
  const builder = new Builder(fragment, options);
  const initialMode = enterContext(builder, options.context ?? 'template');
  const input = new Dispatcher(builder);
  input.connect(new Tokenizer(input, { initialMode, onError: options.onError, limits: WHOLE }));
  input.write(html);
  input.end();
  return fragment;
}

/** Parses a page that arrives in chunks. Where the chunks are cut makes no difference. */
export class Parser {
  readonly #document: Document;
  readonly #input: Dispatcher;

  constructor(options: ParseOptions = {}) {
    const { scripting, onError, limits } = options;
    this.#document = createDocument(Boolean(scripting));
    this.#input = new Dispatcher(new Builder(this.#document, options));
    this.#input.connect(new Tokenizer(this.#input, { onError, limits }));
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
