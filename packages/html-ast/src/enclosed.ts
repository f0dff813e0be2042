// The exports that run the tree builder. The build gives them a file of their own: see tsup.base.ts.
export { TreeFollower } from './follower/tree-follower.js';
export { Parser, parse, parseFragment } from './parse.js';
