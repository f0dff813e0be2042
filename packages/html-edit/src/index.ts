export { type DialectName, dialects } from './dialects/names.js';
export { EditError } from './error.js';
export { edit, type Page } from './page.js';
export { dialectOf, readTemplate } from './read-template.js';
export type {
  Change,
  DialectOptions,
  EditFragmentOptions,
  EditOptions,
  Replacement,
  TemplateOptions,
} from './types.js';
