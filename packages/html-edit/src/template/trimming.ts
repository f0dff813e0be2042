// Whitespace control, as in `{%- if a -%}`: the template drops the spaces beside such code, so they
// do not separate one word or attribute from the next.

const TRIMS_BEFORE = /\{[{%#][-~]|<%_/y;
const TRIMS_AFTER = /(?<=(?:(?<!-)-|~)[}%#]\}|_%>)/y;

/** Whether code that begins at an offset drops the spaces before it. */
export function trimsBefore(text: string, start: number): boolean {
  TRIMS_BEFORE.lastIndex = start;
  return TRIMS_BEFORE.test(text);
}

/** Whether code that ends at an offset drops the spaces after it. */
export function trimsAfter(text: string, end: number): boolean {
  TRIMS_AFTER.lastIndex = end;
  return TRIMS_AFTER.test(text);
}
