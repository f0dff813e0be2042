import type { Span } from '@x/html-ast';
import type { Replacement } from '../types.js';

/** Where sorted spans are found once sorted changes have been made. Null for one that is deleted. */
export function spansAfter(
  changes: readonly Replacement[],
  spans: readonly Span[],
): (Span | null)[] {
  let next = 0;
  let shift = 0;
  return spans.map(({ start, end }) => {
    for (let change = changes[next]; change && change.end <= start; change = changes[++next]) {
      shift += change.text.length - (change.end - change.start);
    }
    const isDeleted = (changes[next]?.start ?? Number.POSITIVE_INFINITY) <= start;
    return isDeleted ? null : { start: start + shift, end: end + shift };
  });
}
