export { EditError } from './error.js';
export { edit, type Page } from './page.js';
export type { Change, EditFragmentOptions, EditOptions, Replacement } from './types.js';
