export { type Hiding, hidingOf, type KnownStyles } from './screen/hiding.js';
export type { LongStyles } from './screen/inline-style.js';
export { Screen, type ScreenOptions } from './screen/screen.js';
export { isUnstyled } from './screen/short-cut.js';
export type * from './screen/types.js';
export { boxWith } from './screen/types.js';
