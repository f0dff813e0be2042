import { type TokenHandler, Tokenizer } from '@x/html-tokenizer';

/** Gives the tokens of a whole text to a handler. It is in memory already, so no limit applies. */
export function scan(markup: string, handler: TokenHandler, xhtml: boolean): void {
  const none = Number.POSITIVE_INFINITY;
  const limits = { maxTokenLength: none, maxAttributes: none };
  const tokenizer = new Tokenizer(handler, { xhtml, limits });
  tokenizer.write(markup);
  tokenizer.end();
}
