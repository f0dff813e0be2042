export { findAnchors } from './find-anchors.js';
export { findLinks } from './find-links.js';
export { makeAbsolute } from './make-absolute.js';
export { movePrefix } from './move-prefix.js';
export { relink } from './relink.js';
export { resolveLinks } from './resolve-links.js';
export type { Link, LinkKind, LinkOptions, Rewrite } from './types.js';
