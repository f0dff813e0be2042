// The standard's own three steps: encode as UTF-8, replace the escapes, and decode. The platform
// does the first and last, and the second looks at four bytes at a time.
// https://url.spec.whatwg.org/#string-percent-decode
import { Char, HEX_VALUES } from './ascii.js';
import { fromUtf8, toUtf8Into } from './utf8.js';

/** The longest text that `decodeByWords` takes. */
export const MOST_UNITS = 8192;

const WORD = 4;
/** A unit takes up to three bytes, and the last word may begin at the end. */
const CAPACITY = MOST_UNITS * 3 + WORD;
/** Views of the result are kept up to this length, since making one is a tenth of such a call. */
const KEPT_VIEWS = 512;

/** The same byte four times. */
const enum Each {
  One = 0x01010101,
  Percent = 0x25252525,
  HighBit = 0x80808080 | 0,
}

/** Decodes the escapes of a text as UTF-8. A stray `%` stays, and invalid bytes become U+FFFD. */
export const decodeByWords = /* @__PURE__ */ createDecoder();

/** V8 compiles the buffers in as constants if they belong to a function, and not to the module. */
function createDecoder(): (text: string) => string {
  const source = new Uint8Array(CAPACITY);
  const target = new Uint8Array(CAPACITY);
  const sourceWords = new DataView(source.buffer);
  const targetWords = new DataView(target.buffer);
  const hexValues = HEX_VALUES;
  const views = new Array<Uint8Array | undefined>(KEPT_VIEWS);

  /** Copies `end` bytes of the source to the target, and gives how many that makes. */
  const replaceEscapes = (end: number): number => {
    // This ends the search, which therefore needs no bound, and any escape that is cut short.
    source[end] = Char.Percent;
    let read = 0;
    let written = 0;
    for (;;) {
      const word = sourceWords.getInt32(read, true);
      targetWords.setInt32(written, word, true);
      // Each `%` becomes zero, and only a zero byte gains its high bit by losing one.
      const zeroed = word ^ Each.Percent;
      const marks = (zeroed - Each.One) & ~zeroed & Each.HighBit;
      if (marks === 0) {
        read += WORD;
        written += WORD;
        continue;
      }
      const bytesBeforeFirstMark = (31 - Math.clz32(marks & (0 - marks))) >> 3;
      read += bytesBeforeFirstMark;
      written += bytesBeforeFirstMark;
      do {
        if (read >= end) return written;
        const high = hexValues[source[read + 1] as number] as number;
        const byte = (high << 4) | (hexValues[source[read + 2] as number] as number);
        if (byte < 0) {
          target[written++] = Char.Percent;
          read++;
        } else {
          target[written++] = byte;
          read += 3;
        }
      } while (source[read] === Char.Percent);
    }
  };

  return (text) => {
    const length = replaceEscapes(toUtf8Into(text, source));
    if (length >= KEPT_VIEWS) return fromUtf8(target.subarray(0, length));
    views[length] ??= target.subarray(0, length);
    return fromUtf8(views[length]);
  };
}
