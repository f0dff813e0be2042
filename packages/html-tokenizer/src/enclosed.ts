// The exports that run the state machine. The build gives them a file of their own: see tsup.base.ts.
export { type AttributeSpan, attributeSpans } from './attribute-spans.js';
export { TokenizerStream } from './stream.js';
export { Tokenizer, tokenize } from './tokenizer.js';
