import fc from 'fast-check';

/** One byte for each character, so that `\xd6\xd0` in a test is those two bytes. */
export const bytes = (binary) => Uint8Array.from(binary, (character) => character.charCodeAt(0));
export const binary = (data) => Buffer.from(data).toString('latin1');

/** Checks a property on the same cases in every run. */
export const settings = { seed: 4, numRuns: 400 };

export const encodings = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'windows-1252',
  'ISO-8859-8',
  'GBK',
  'gb18030',
  'Big5',
  'EUC-KR',
  'EUC-JP',
  'Shift_JIS',
  'ISO-2022-JP',
];

/** Bytes rich in the leads, trails and escape sequences of every encoding, valid or not. */
export const awkwardBinary = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ...'"0A\\\0\x1b\x80\x81\x8e\x8f\x90\xa0\xa1\xb0\xc2\xd8\xdc\xe0\xed\xf0\xf4\xff',
      ),
      fc.constantFrom(
        '\x1b(B',
        '\x1b$B',
        '\x1b(J',
        '\x1b(I',
        '\x1b$',
        '0!',
        '\x88\x62',
        '\x87\x45',
      ),
      fc.constantFrom('\xe4\xb8\xad', '\xf0\x9f\x98\x80', '\xef\xbf\xbd', '\x90\x30\x81\x30'),
      fc.integer({ min: 0, max: 255 }).map((byte) => String.fromCharCode(byte)),
    ),
    { maxLength: 16, size: 'max' },
  )
  .map((pieces) => pieces.join(''));
