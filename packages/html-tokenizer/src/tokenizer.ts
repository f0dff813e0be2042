import { asciiLowerCase } from './characters.js';
import { run } from './dispatch.js';
import { ErrorQueue } from './errors/queue.js';
import { checkText } from './guards.js';
import { LimitError, maxTokenLengthOf } from './limits.js';
import { Machine, stateOf } from './machine.js';
import { State } from './state.js';
import { endOfInput } from './states/end-of-input.js';
import type { Token, TokenHandler, TokenizerOptions } from './types.js';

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
    const { initialMode = 'data', lastStartTag, onError, limits } = options;
    this.#maxTokenLength = maxTokenLengthOf(limits);
    this.#machine = new Machine(handler, onError ? new ErrorQueue(onError) : null);
    this.#machine.state = initialState(initialMode);
    if (lastStartTag) this.#machine.lastStartTag = asciiLowerCase(lastStartTag);
  }

  /** False as long as no text token has held a U+0000, which spares a handler looking for one. */
  get mayHaveEmittedNull(): boolean {
    return this.#machine.keptNull;
  }

  /** Reads a chunk, and calls the handler for each token that it completes. */
  write(chunk: string): void {
    checkText(chunk);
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

/**
 * A tokenizer that is never used. When a full collection finds no object of a class, V8 forgets
 * its shape and throws away all code that was optimized for it.
 */
let keepsShapesAlive: Tokenizer | undefined;

/** A text that is given whole is in memory already, so there is nothing for the limit to guard. */
const WHOLE = { maxTokenLength: Number.POSITIVE_INFINITY };

/** All the tokens of a whole text. */
export function tokenize(html: string, options: TokenizerOptions = {}): Token[] {
  if (!keepsShapesAlive) keepsShapesAlive = new Tokenizer(new Collector([]), { limits: WHOLE });
  const tokens: Token[] = [];
  const tokenizer = new Tokenizer(new Collector(tokens), { ...options, limits: WHOLE });
  tokenizer.write(html);
  tokenizer.end();
  return tokens;
}

/** Sends every token to one place. A class, so that V8 sees the same methods on every call. */
export class Collector implements TokenHandler {
  constructor(private readonly tokens: { push(token: Token): unknown }) {}

  onStartTag(token: Token): void {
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

function initialState(mode: string): State {
  const state = mode === 'cdata' ? State.CdataSection : stateOf(mode);
  if (state !== null) return state;
  throw new TypeError(
    `Unknown initialMode "${mode}": use data, rcdata, rawtext, script, plaintext or cdata.`,
  );
}
