export { type AttributeSpan, attributeSpans } from './attribute-spans.js';
export { LimitError } from './limits.js';
export { locator, type Position } from './locator.js';
export { TokenizerStream } from './stream.js';
export { Tokenizer, tokenize } from './tokenizer.js';
export type {
  Attribute,
  CommentToken,
  DoctypeToken,
  EndTagToken,
  ParseError,
  ProcessingInstructionToken,
  Span,
  StartTagToken,
  TextMode,
  TextToken,
  Token,
  TokenHandler,
  TokenizerOptions,
} from './types.js';
