// Stretches of a text, and changes to them.

/** A half-open range of the input as given, in UTF-16 units, before newlines are normalized. */
export interface Span {
  start: number;
  end: number;
}

/** The part of `text` from `start` to `end`, with sorted, disjoint changes made to it. */
export function applyChanges(
  text: string,
  changes: Iterable<Span & { text: string }>,
  start = 0,
  end = text.length,
): string {
  let output = '';
  let copied = start;
  for (const change of changes) {
    output += text.slice(copied, change.start) + change.text;
    copied = change.end;
  }
  return output + text.slice(copied, end);
}

/** Those of some sorted, disjoint spans that reach into `span`, or that hold it if it is empty. */
export function overlapping<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  let first = 0;
  for (let high = spans.length; first < high; ) {
    const middle = (first + high) >>> 1;
    if ((spans[middle] as T).end <= start) first = middle + 1;
    else high = middle;
  }
  let last = first;
  while (last < spans.length && (spans[last] as T).start < end) last++;
  return spans.slice(first, last);
}

/** Where a sticky pattern ends if it starts at `from`, which is `from` if it does not match. */
export function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}
