import { Char, escapeInText } from './ascii.js';
import { type EscapeOptions, encodeBytes } from './encode-bytes.js';
import { Action, BitmapSet, type PercentSet } from './set.js';
import { toUtf8, utf8Byte, utf8Length } from './utf8.js';

/** Encodes text as UTF-8. */
export function encodeText(text: string, set: PercentSet, options?: EscapeOptions): string {
  return encodeBytes(toUtf8(text), set, options);
}

/** How many bytes the encoded UTF-8 of a text takes, without making either. */
export function countText(text: string, set: PercentSet, options?: EscapeOptions): number {
  const { actions } = BitmapSet.plan(set);
  const keepEscapes = options?.keepEscapes;
  const scalars = text.toWellFormed();
  let length = 0;
  for (let index = 0; index < scalars.length; index++) {
    const codePoint = scalars.codePointAt(index) as number;
    if (codePoint === Char.Percent && keepEscapes && escapeInText(scalars, index) >= 0) {
      length += 3;
      index += 2;
      continue;
    }
    const size = utf8Length(codePoint);
    for (let position = 0; position < size; position++) {
      length += actions[utf8Byte(codePoint, size, position)] === Action.Escape ? 3 : 1;
    }
    if (size === 4) index++;
  }
  return length;
}
