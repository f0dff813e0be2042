import type { ParseOptions, Span } from '@x/html-ast';
import type { DialectName } from './dialects/names.js';

/** What chooses the template language. The first that says counts, and last the page's own code. */
export interface DialectOptions {
  /** The language. With `html`, nothing is taken for code. */
  dialect?: DialectName;
  /** The name or path of the file, such as `a.blade.php`. */
  filename?: string;
  /** Read the page as a template even if it shows no code. */
  template?: boolean;
}

/** Options of `edit`. `scripting`, `xhtml` and `limits` are passed on to the parser. */
export interface EditOptions
  extends DialectOptions,
    Pick<ParseOptions, 'scripting' | 'xhtml' | 'limits'> {
  /** Let a new value or text bring template code. The default is false. */
  allowCode?: boolean;
}

/** Options of `readTemplate`. */
export interface TemplateOptions
  extends Omit<EditOptions, 'allowCode'>,
    Pick<ParseOptions, 'onError'> {
  fragment?: boolean;
  context?: string;
}

export const READING_OPTIONS = [
  'dialect',
  'filename',
  'template',
  'fragment',
  'context',
  'scripting',
  'xhtml',
  'limits',
] as const;

/** Options of `edit` for part of a page. */
export interface EditFragmentOptions extends EditOptions {
  fragment: true;
  /** The element that the markup is inside, as in `parseFragment`. */
  context?: string;
}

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
