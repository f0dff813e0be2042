import { library } from '../../tsup.base.js';

const entry = library.entry as string[];

// The patterns for products and posts take milliseconds to load. In files of their own, they stay out
// of the part of a bundle that reads articles.
export default {
  ...library,
  entry: [...entry, 'src/read-posts.ts', 'src/read-product.ts'],
  dts: { entry },
};
