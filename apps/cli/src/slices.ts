/** Long enough that a write for each is fast, and short enough that escaping one costs no memory. */
export const SLICE_LENGTH = 64 * 1024;

/**
 * Cuts a text that may be huge into parts that can be escaped and written one by one. A surrogate
 * pair and a CRLF stay whole.
 */
export function* slices(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE_LENGTH;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff || text.startsWith('\r\n', end - 1)) end++;
    yield text.slice(start, end);
  }
}
