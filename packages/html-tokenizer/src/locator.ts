import { checkText } from './guards.js';

/** A place in a text. Both numbers count from 1, and columns count UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Makes a function from an offset in `source` to its position. LF, CRLF and CR all end a line. */
export function locator(source: string): (offset: number) => Position {
  checkText(source);
  const lineStarts = [0];
  for (const { index, 0: newline } of source.matchAll(/\r\n?|\n/g)) {
    lineStarts.push(index + newline.length);
  }

  return (offset) => {
    if (!Number.isInteger(offset) || offset < 0 || offset > source.length) {
      throw new RangeError(
        `Offset ${offset} is not in the source, which ends at ${source.length}.`,
      );
    }
    let low = 0;
    let high = lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if ((lineStarts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (lineStarts[low] as number) + 1 };
  };
}
