import type { ParseOptions, Span } from '@x/html-ast';

/** Options of `edit`. The first three are passed on to the parser. */
export interface EditOptions extends Pick<ParseOptions, 'scripting' | 'xhtml' | 'limits'> {
  /** Step over `<?…?>`, `<%…%>`, `{{…}}`, `{%…%}` and `{#…#}`. The default is false. */
  template?: boolean;
}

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
