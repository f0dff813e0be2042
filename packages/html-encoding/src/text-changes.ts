import { splitsCharacter } from './cursor.js';
import { SpliceError } from './splice-error.js';

/** Replaces the decoded text from `start` up to `end` with `text`. */
export interface TextChange {
  start: number;
  end: number;
  text: string;
  /** The text lands where references are not decoded: in a script, style, comment or name. */
  verbatim?: boolean | undefined;
}

/** Checks the caller's changes, and narrows each to the part of `source` that really differs. */
export function narrowChanges(
  changes: readonly TextChange[],
  source: string,
  encoding: string,
): TextChange[] {
  const splits = (offset: number) => splitsCharacter(source, offset, encoding);
  let previousEnd = 0;
  return changes.map((change, index) => {
    const { start, end, text } = change ?? {};
    if (!Number.isInteger(start) || !Number.isInteger(end) || typeof text !== 'string') {
      throw new TypeError(
        `Pass change ${index} as { start, end, text }: two integers and a string.`,
      );
    }
    if (start < previousEnd || end < start || end > source.length) {
      throw new RangeError(
        `Change ${index} spans ${start} to ${end}. Changes must be sorted, must not overlap, and must lie within the ${source.length} units of the text.`,
      );
    }
    if (splits(start) || splits(end)) throw new SpliceError(start, 'it cuts a character in two');
    previousEnd = end;
    return narrow(change, source, splits);
  });
}

/**
 * Text that a change merely repeats keeps its bytes. Encoding it again would lose an invalid byte,
 * or respell a character that the encoding has in two places.
 */
function narrow(
  { start, end, text, verbatim }: TextChange,
  source: string,
  splits: (offset: number) => boolean,
): TextChange {
  const most = Math.min(end - start, text.length);
  let prefix = 0;
  while (prefix < most && source[start + prefix] === text[prefix]) prefix++;
  if (splits(start + prefix)) prefix--;
  let suffix = 0;
  while (prefix + suffix < most && source[end - suffix - 1] === text.at(-suffix - 1)) suffix++;
  if (splits(end - suffix)) suffix--;
  return {
    start: start + prefix,
    end: end - suffix,
    text: text.slice(prefix, text.length - suffix),
    verbatim,
  };
}
