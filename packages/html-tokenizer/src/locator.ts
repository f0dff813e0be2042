import { checkHtml } from '@x/html-core/guards';
import { countBelow } from '@x/html-core/offsets';

/** A place in a text. Both numbers count from 1, and columns count UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Makes a function from an offset in `source` to its position. LF, CRLF and CR all end a line. */
export function locator(source: string): (offset: number) => Position {
  checkHtml(source);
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
    const line = countBelow(lineStarts, offset + 1);
    return { line, column: offset - (lineStarts[line - 1] as number) + 1 };
  };
}
