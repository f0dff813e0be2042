export { type Charset, getCharset } from './charset.js';
export { type ContentType, readContentType } from './content-type.js';
export { type DecodedHtml, decodeHtml, decodeResponse } from './decode.js';
export { HtmlDecoderStream } from './decoder-stream.js';
export type { DecodeOptions, EncodingReason } from './sniff.js';
export { spliceBytes } from './splice.js';
export { SpliceError } from './splice-error.js';
export type { TextChange } from './text-changes.js';
