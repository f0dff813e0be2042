// The exports that run the tree builder. The build gives them a file of their own: see tsup.base.ts.
export { Parser, parse, parseFragment } from './parse.js';
