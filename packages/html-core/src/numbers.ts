/** https://html.spec.whatwg.org/#rules-for-parsing-non-negative-integers */
export function nonNegativeInteger(text: string | null): number | null {
  const digits = text === null ? undefined : /^[\t\n\f\r ]*([+-]?\d+)/.exec(text)?.[1];
  return digits !== undefined && Number(digits) >= 0 ? Math.abs(Number(digits)) : null;
}
