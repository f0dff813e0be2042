import { checkHtml } from '@x/html-core/guards';
import { Collector, Tokenizer } from './tokenizer.js';
import type { Token, TokenizerOptions } from './types.js';

/** A transform cannot pause inside a chunk, so a large one is cut up to keep the queue short. */
const PIECE_LENGTH = 8192;

/** A web stream from strings to tokens, with backpressure. */
export class TokenizerStream extends TransformStream<string, Token> {
  constructor(options: TokenizerOptions = {}) {
    super({ transform: cutIntoPieces } as Transformer);
    const pieces = this.readable as ReadableStream;
    Object.defineProperty(this, 'readable', { value: pieces.pipeThrough(tokenizing(options)) });
  }
}

function cutIntoPieces(chunk: string, output: TransformStreamDefaultController<string>): void {
  checkHtml(chunk);
  for (let at = 0; at < chunk.length; at += PIECE_LENGTH) {
    output.enqueue(chunk.slice(at, at + PIECE_LENGTH));
  }
}

function tokenizing(options: TokenizerOptions): TransformStream<string, Token> {
  let output: TransformStreamDefaultController<Token>;
  const tokenizer = new Tokenizer(
    new Collector({ push: (token) => output.enqueue(token) }, Number.POSITIVE_INFINITY),
    options,
  );
  return new TransformStream({
    start: (controller) => {
      output = controller;
    },
    transform: (piece) => tokenizer.write(piece),
    flush: () => tokenizer.end(),
  });
}
