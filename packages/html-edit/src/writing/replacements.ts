import type { Replacement } from '../types.js';

/** A copy that the caller cannot change later. What is wrong stays wrong, for the check below. */
export function copyReplacements(replacements: readonly Replacement[]): readonly Replacement[] {
  return Array.isArray(replacements) ? replacements.map((each) => ({ ...each })) : replacements;
}

/** Checks a caller's replacements in `original`, and narrows each to what really differs. */
export function narrowReplacements(
  replacements: readonly Replacement[],
  original: string,
): Replacement[] {
  if (!Array.isArray(replacements)) throw new TypeError('Pass the replacements as an array.');
  let previousEnd = 0;
  return replacements.flatMap((replacement, index) => {
    const { start, end, text } = replacement ?? {};
    if (!Number.isInteger(start) || !Number.isInteger(end) || typeof text !== 'string') {
      throw new TypeError(
        `Pass replacement ${index} as { start, end, text }: two integers and a string.`,
      );
    }
    if (start < previousEnd || end < start || end > original.length) {
      throw new RangeError(
        `Replacement ${index} spans ${start} to ${end}. Replacements must be sorted, must not overlap, and must lie within the ${original.length} units of the original.`,
      );
    }
    previousEnd = end;
    return difference(original.slice(start, end), text, start);
  });
}

/** What turns `before`, which stands at `offset`, into `after`: one replacement or none. */
export function difference(before: string, after: string, offset = 0): Replacement[] {
  if (before === after) return [];
  const most = Math.min(before.length, after.length);
  let prefix = 0;
  while (prefix < most && before[prefix] === after[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < most && before.at(-suffix - 1) === after.at(-suffix - 1)) suffix++;
  const text = after.slice(prefix, after.length - suffix);
  return [{ start: offset + prefix, end: offset + before.length - suffix, text }];
}
