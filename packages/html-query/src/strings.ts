/** Unlike `toLowerCase`, leaves all but A to Z alone. */
export function asciiLowerCase(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

/** The set of the words in a list that is parted by whitespace. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** https://html.spec.whatwg.org/#rules-for-parsing-non-negative-integers */
export function nonNegativeInteger(text: string | null): number | null {
  const digits = text === null ? undefined : /^[\t\n\f\r ]*([+-]?\d+)/.exec(text)?.[1];
  return digits !== undefined && Number(digits) >= 0 ? Math.abs(Number(digits)) : null;
}
