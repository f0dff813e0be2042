import { asciiLowerCase } from '@x/html-core/ascii';
import { shapeKeeper } from '@x/html-core/engine';
import { checkHtml, checkOptions } from '@x/html-core/guards';
import { checkLimit, DEFAULT_MAX_ATTRIBUTES } from '@x/html-core/limits';
import { refuseAttributes } from './attribute-list.js';
import { run } from './dispatch.js';
import { ErrorQueue } from './errors/queue.js';
import { LimitError } from './limit-error.js';
import { Machine, stateOf } from './machine.js';
import { State } from './state.js';
import { endOfInput } from './states/end-of-input.js';
import { emitPendingText } from './states/pending-text.js';
import type { StartTagToken, Token, TokenHandler, TokenizerOptions } from './types.js';

const OPTIONS = ['initialMode', 'lastStartTag', 'xhtml', 'onError', 'limits'] as const;
const DEFAULT_MAX_TOKEN_LENGTH = 64 * 1024 * 1024;

/** Turns HTML into tokens, chunk by chunk. Where the chunks are cut makes no difference. */
export class Tokenizer {
  readonly #machine: Machine;
  readonly #maxTokenLength: number;
  /** Also true while a chunk is being read, and so for good if that throws. */
  #isClosed = false;

  constructor(handler: TokenHandler, options: TokenizerOptions = {}) {
    if (typeof handler !== 'object' || handler === null) {
      throw new TypeError('Expected a handler: an object with methods such as onStartTag.');
    }
    checkOptions(options, OPTIONS);
    const { initialMode = 'data', lastStartTag, onError, xhtml, limits } = options;
    const maxTokenLength = limits?.maxTokenLength ?? DEFAULT_MAX_TOKEN_LENGTH;
    this.#maxTokenLength = checkLimit('maxTokenLength', maxTokenLength);
    const errors = onError ? new ErrorQueue(onError) : null;
    this.#machine = new Machine(handler, errors, Boolean(xhtml), maxAttributesOf(options));
    this.#machine.state = initialState(initialMode);
    if (lastStartTag) this.#machine.lastStartTag = asciiLowerCase(lastStartTag);
  }

  /** False as long as no text token has held a U+0000, which spares a handler looking for one. */
  get mayHaveEmittedNull(): boolean {
    return this.#machine.keptNull;
  }

  /** Reads a chunk, and calls the handler for each token that it completes. */
  write(chunk: string): void {
    checkHtml(chunk);
    this.#close();
    const m = this.#machine;
    m.load(chunk);
    m.errors?.scan(chunk, m.base);
    run(m);
    if (m.offset - m.start > this.#maxTokenLength) {
      const problem = `The token at offset ${m.start} is too long to hold between chunks`;
      throw new LimitError(problem, 'maxTokenLength', this.#maxTokenLength);
    }
    this.#isClosed = false;
  }

  /** Gives the handler the text read so far, up to anything that the next chunk could change. */
  flushText(): void {
    this.#close();
    emitPendingText(this.#machine);
    this.#isClosed = false;
  }

  /** Ends the input, and calls the handler for the last token. */
  end(): void {
    this.#close();
    this.#machine.errors?.endScan();
    endOfInput(this.#machine);
  }

  #close(): void {
    if (this.#isClosed) {
      throw new Error('Cannot take more input after end(), after an exception, or in a callback.');
    }
    this.#isClosed = true;
  }
}

const keepShapes = /* @__PURE__ */ shapeKeeper(() => {
  const idle = new Tokenizer(new Collector([], 0));
  // Some helpers are only made on demand.
  idle.write('<a>');
  return idle;
});

/** All the tokens of a whole text. */
export function tokenize(html: string, options: TokenizerOptions = {}): Token[] {
  checkOptions(options, OPTIONS);
  keepShapes();
  const tokens: Token[] = [];
  const maxAttributes = maxAttributesOf(options);
  // A text that is given whole is in memory already, so there is no token too long to hold.
  const limits = { maxAttributes, maxTokenLength: Number.POSITIVE_INFINITY };
  const tokenizer = new Tokenizer(new Collector(tokens, maxAttributes), { ...options, limits });
  tokenizer.write(html);
  tokenizer.end();
  return tokens;
}

/** Sends every token to one place. A class, so that V8 sees the same methods on every call. */
export class Collector implements TokenHandler {
  private attributes = 0;

  constructor(
    private readonly tokens: { push(token: Token): unknown },
    private readonly maxAttributes: number,
  ) {}

  onStartTag(token: StartTagToken): void {
    this.attributes += token.attributes.length;
    if (this.attributes > this.maxAttributes)
      refuseAttributes('The tokens have', this.maxAttributes);
    this.tokens.push(token);
  }
  onEndTag(token: Token): void {
    this.tokens.push(token);
  }
  onText(token: Token): void {
    this.tokens.push(token);
  }
  onComment(token: Token): void {
    this.tokens.push(token);
  }
  onDoctype(token: Token): void {
    this.tokens.push(token);
  }
  onProcessingInstruction(token: Token): void {
    this.tokens.push(token);
  }
}

function maxAttributesOf(options: TokenizerOptions): number {
  return checkLimit('maxAttributes', options.limits?.maxAttributes ?? DEFAULT_MAX_ATTRIBUTES);
}

function initialState(mode: string): State {
  const state = mode === 'cdata' ? State.CdataSection : stateOf(mode);
  if (state !== null) return state;
  throw new TypeError(
    `Unknown initialMode "${mode}": use data, rcdata, rawtext, script, plaintext or cdata.`,
  );
}
