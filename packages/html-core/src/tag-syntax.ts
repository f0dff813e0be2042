// What it takes to change one part of a tag, so that the rest still reads the same.

export const TAG_NAME = /<\/?[^\t\n\f\r />]*/y;

/** https://html.spec.whatwg.org/#unquoted */
export const NEEDS_QUOTES = /[\t\n\f\r "'<=>`]/;

/** How an attribute ends: `a="b"`, `a`, `a=` or `a=b`. Template code ends like no attribute. */
export type Ending = 'closed' | 'name' | 'equals' | 'bare' | 'code';

/** What must stand between an attribute and `next`, which runs to the first letter of the next name. */
export function separator(ending: Ending, next: string): string {
  const space = next.length === 1 || (ending === 'bare' && next[0] === '/') ? ' ' : '';
  return ending === 'name' && next.endsWith('=') ? `=""${space}` : space;
}
