export { MathSyntaxError } from './error.js';
export type { Token } from './states.js';
export { tokenize } from './tokenize.js';
