/** However it is spelled, the parser drops a newline directly after `<pre>` and its like. */
const NEWLINE = /^(?:\r\n?|\n|&#0*10(?!\d);?|&#[Xx]0*[Aa](?![\dA-Fa-f]);?|&NewLine;)/;

/** The newline that a text starts with, or an empty string. */
export function leadingNewline(view: string): string {
  return NEWLINE.exec(view)?.[0] ?? '';
}
