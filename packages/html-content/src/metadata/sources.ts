import type { Markup } from '../markup/markup.js';
import type { Shown } from './shown.js';
import type { Subjects } from './subjects.js';

/** Everything that a page says about itself, from which each field is chosen. */
export interface Sources {
  markup: Markup;
  subjects: Subjects;
  shown: Shown;
  /** A language tag, or empty. */
  language: string;
  /** The page's absolute URL, if it is known. */
  url: URL | null;
}
