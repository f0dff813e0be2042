// What @x/html-rewriter shares with this package. It is not for direct use.
export { EncodingFinder, NOT_PLAIN } from './finder.js';
export { Iso2022JpFraming, viewOfText } from './iso-2022-jp.js';
