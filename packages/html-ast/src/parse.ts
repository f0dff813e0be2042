import { shapeKeeper } from '@x/html-core/engine';
import { checkOptions } from '@x/html-core/guards';
import type { Document, Fragment } from '@x/html-core/nodes';
import type { TextMode, TokenizerOptions } from '@x/html-tokenizer';
import { Builder } from './builder/builder.js';
import { Dispatcher } from './builder/dispatcher.js';
import { enterContext } from './builder/fragment-context.js';
import { XhtmlDispatcher } from './builder/xhtml.js';
import type { FragmentOptions, ParseOptions } from './options.js';
import { newDocument, newFragment } from './tree/nodes.js';

const PARSE_OPTIONS = ['scripting', 'xhtml', 'templateFor', 'onError', 'limits'] as const;
const FRAGMENT_OPTIONS = ['context', ...PARSE_OPTIONS] as const;

/** Parses a page to the tree that a browser builds. Malformed HTML never throws. */
export function parse(html: string, options: ParseOptions = {}): Document {
  checkOptions(options, PARSE_OPTIONS);
  const document = newDocument(Boolean(options.scripting));
  parseWhole(html, new Builder(document, options), 'data', options);
  return document;
}

/**
 * Parses part of a page, as setting `innerHTML` does.
 * https://html.spec.whatwg.org/#parsing-html-fragments
 */
export function parseFragment(html: string, options: FragmentOptions = {}): Fragment {
  checkOptions(options, FRAGMENT_OPTIONS);
  const fragment = newFragment(Boolean(options.scripting), 0, 0);
  const builder = new Builder(fragment, options);
  parseWhole(html, builder, enterContext(builder, options.context ?? 'template'), options);
  return fragment;
}

/** Parses a page that arrives in chunks. Where the chunks are cut makes no difference. */
export class Parser {
  readonly #document: Document;
  readonly #input: Dispatcher;

  constructor(options: ParseOptions = {}) {
    checkOptions(options, PARSE_OPTIONS);
    this.#document = newDocument(Boolean(options.scripting));
    const { onError, limits, xhtml } = options;
    this.#input = connect(new Builder(this.#document, options), { onError, xhtml, limits });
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

function parseWhole(
  html: string,
  b: Builder,
  initialMode: TextMode,
  { onError, xhtml }: ParseOptions,
): void {
  // A text that is given whole is in memory already, so there is no token too long to hold.
  const { maxAttributes } = b.budget;
  const limits = { maxAttributes, maxTokenLength: Number.POSITIVE_INFINITY };
  const input = connect(b, { initialMode, onError, xhtml, limits });
  input.write(html);
  input.end();
}

const keepShapes = /* @__PURE__ */ shapeKeeper(() => {
  const idle = new Dispatcher(new Builder(newDocument(false), {}), {});
  // Some helpers are only made on demand. And V8 takes a field to be constant until it first
  // changes, and then throws away the code that counted on it, so this changes the rare ones.
  idle.write('<svg/><template></template><pre><b><b><p><i><p>1</x>2</b><table>3<?marker><select>');
  return idle;
});

function connect(b: Builder, options: TokenizerOptions): Dispatcher {
  keepShapes();
  return options.xhtml ? new XhtmlDispatcher(b, options) : new Dispatcher(b, options);
}
