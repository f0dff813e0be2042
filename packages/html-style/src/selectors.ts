export { describeFault } from './selectors/fault.js';
export { declaredLanguage, languageTest } from './selectors/language.js';
export { fitsFormula, type SimpleTest, simpleTest, type Tag } from './selectors/match-simple.js';
export type { PseudoClassName } from './selectors/names.js';
export { parseRelativeSelector, parseSelector } from './selectors/parse.js';
export type * from './selectors/types.js';
