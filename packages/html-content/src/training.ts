// What the trainer in apps/extraction needs. It is not for direct use, and any release may change it.
export { extract } from './content/extract.js';
export { FEATURE_COUNT, type Row } from './model/features.js';
export { type Forest, LEAF_UNIT, LEAVES, predict } from './model/forest.js';
export { GENRES, scoreGenres, vocabularyOf } from './model/genres.js';
export { SLOTS, scoreWords, shapeOf, shareOfWord, slotOf, WEIGHT_UNIT } from './model/lexicon.js';
export { packModel, unpackModel } from './model/packing.js';
export { chanceOf, type Model, Scoring } from './model/scoring.js';
export { readPage } from './page/read-page.js';
export { mix, textOf } from './page/text.js';
export type { Box, Name, Page } from './page/types.js';
export { WordSet } from './page/word-set.js';
