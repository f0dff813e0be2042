// The insides of @x/html-content that training needs. They are imported by path, since the package
// must not export them: it could then never change a feature.
export * from '../../../packages/html-content/src/content/extract.js';
export * from '../../../packages/html-content/src/model/forest.js';
export * from '../../../packages/html-content/src/model/genres.js';
export * from '../../../packages/html-content/src/model/lexicon.js';
export * from '../../../packages/html-content/src/model/packing.js';
export * from '../../../packages/html-content/src/model/rows.js';
export * from '../../../packages/html-content/src/model/scoring.js';
export * from '../../../packages/html-content/src/page/read-page.js';
export * from '../../../packages/html-content/src/page/text.js';
export * from '../../../packages/html-content/src/page/types.js';
export * from '../../../packages/html-content/src/page/word-set.js';
