export { type Declaration, eachDeclaration } from './css/declarations.js';
export { decodeEscapes } from './css/syntax.js';
