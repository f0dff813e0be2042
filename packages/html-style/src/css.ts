export { type CSSToken, TokenType } from '@csstools/css-tokenizer';
export { type Declaration, declarationsIn, wordsOf } from './css/declarations.js';
export { tokensOf } from './css/tokens.js';
export { type CssUrl, urlsInCss } from './css/urls.js';
