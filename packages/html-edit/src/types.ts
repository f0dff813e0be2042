import type { ParseOptions, Span } from '@x/html-ast';

/** Options of `edit`, which are passed on to the parser. */
export type EditOptions = Pick<ParseOptions, 'scripting' | 'limits'>;

/** Replaces a span of a decoded value or text with `text`, which is escaped when it is written. */
export interface Replacement extends Span {
  text: string;
}

/** Replaces a span of the page's source with `text`, as it is. `spliceBytes` takes a list of these. */
export interface Change extends Span {
  text: string;
  /** The text lands where references are not decoded: in a script, style, comment or name. */
  verbatim: boolean;
}
