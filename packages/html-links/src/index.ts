export { findLinks } from './find-links.js';
export { resolveLinks } from './resolve-links.js';
export type { Link, LinkKind, LinkOptions } from './types.js';
