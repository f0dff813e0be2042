export { type CSSToken, TokenType } from '@csstools/css-tokenizer';
export { type Declaration, declarationsIn, wordsOf } from './css/declarations.js';
export { escapeCssUrl, hexEscape, spellValue } from './css/spelling.js';
export { tokensOf } from './css/tokens.js';
export { type CssUrl, hidesUrl, urlsInCss } from './css/urls.js';
