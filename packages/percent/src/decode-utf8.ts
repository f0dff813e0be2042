import { Char, escapeInText } from './ascii.js';
import { invalidSequence, strayPercent } from './errors.js';

/**
 * Decodes the escapes of a text as UTF-8, with no bytes in between.
 * https://encoding.spec.whatwg.org/#utf-8-decoder
 */
export function decodeUtf8(text: string, strict: boolean): string {
  let output = '';
  let copied = 0;
  for (let index = text.indexOf('%'); index >= 0; index = text.indexOf('%', index)) {
    const start = index;
    let codePoint = escapeInText(text, index);
    if (codePoint < 0) {
      if (strict) throw strayPercent(index);
      index++;
      continue;
    }
    index += 3;
    if (codePoint >= Char.FirstNonAscii) {
      const lead = codePoint;
      let missing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
      if (lead >= 0xc2 && lead <= 0xf4) {
        // These bounds on the second byte rule out overlong forms, surrogates and U+110000 up.
        let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
        let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
        codePoint &= 0x3f >> missing;
        for (; missing > 0; missing--, index += 3) {
          const byte = escapeInText(text, index);
          if (byte < lowest || byte > highest) break;
          codePoint = (codePoint << 6) | (byte & 0x3f);
          lowest = 0x80;
          highest = 0xbf;
        }
      }
      if (missing > 0) {
        if (strict) throw invalidSequence(start, 'UTF-8');
        codePoint = 0xfffd;
      }
    }
    output += text.slice(copied, start) + String.fromCodePoint(codePoint);
    copied = index;
  }
  return output + text.slice(copied);
}
