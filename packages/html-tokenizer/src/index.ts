export {
  type AttributeSpan,
  attributeSpans,
  Tokenizer,
  TokenizerStream,
  tokenize,
} from './enclosed.js';
export { errorCodes } from './errors/messages.js';
export { LimitError } from './limit-error.js';
export { locator, type Position } from './locator.js';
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
