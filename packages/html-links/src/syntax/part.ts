import type { Span } from '@x/html-ast';
import type { LinkKind } from '../types.js';

/** Spells another URL so that it can stand in the place of one. */
export type Spell = (url: string) => string;

/** A URL in an attribute value, a style sheet or an import map. Its offsets count in that decoded text. */
export interface Part extends Span {
  raw: string;
  kind: LinkKind;
  /** Its query is escaped in UTF-8, whatever the encoding of the page. */
  isUtf8: boolean;
  /** Where in `raw` the first template code begins, if there is any. */
  codeStart?: number;
  spell: Spell;
}

/** Finds the URLs in a text of one syntax. */
export type Reader = (text: string) => Iterable<Part>;
