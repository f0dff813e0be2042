export { LimitError } from '@x/html-ast';
export { HTMLRewriter } from './rewriter.js';
export type {
  Comment,
  Content,
  ContentOptions,
  Doctype,
  DocumentEnd,
  DocumentHandlers,
  Element,
  ElementHandlers,
  EndTag,
  RewriterOptions,
  Text,
} from './types.js';
