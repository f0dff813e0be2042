// The encoding of a page that names none. Bytes are given as a string, a character for each.
import { isomorphicEncode, labelToName } from '@exodus/bytes/encoding.js';
import chardet from 'chardet';
import { isUtf16, REPLACEMENT } from './encodings.js';

/** The detector's time grows with its input, and its answer no longer changes past this much. */
const MAX_SAMPLE_LENGTH = 16 * 1024;
/** How much of the ASCII on each side of another character still tells of its language. */
export const CONTEXT_LENGTH = 64;
/** The confidence that the detector has in any encoding that a few bytes are merely valid in. */
const NO_EVIDENCE = 10;
/**
 * A common run of three letters adds 300 to the confidence, divided by the length. In a few words,
 * one such run is chance, so the commonest encoding starts with one and a half.
 */
const HEAD_START = 450;

const HIGH = /[\x80-\xff]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is the byte that is meant
const JIS_ESCAPE = /\x1b\$[@B]/;
/** A character of UTF-8 past ASCII, or else one byte that is none. */
const UTF_8_OR_STRAY =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|([\x80-\xff])/g;
/** A cut quotation mark or dash, or a cut letter at the very end. No legacy text has these. */
const CUT_UTF_8 = /\xe2\x80(?![\x80-\xbf])|(?<![\x80-\xff])[\xc2\xc3]$/g;
/** In these encodings, words are all past ASCII. Bytes that stand alone are signs, such as € and ©. */
const OTHER_ALPHABET = /^(?:KOI8|ISO-8859-[5-8]|windows-(?:874|125[1356]))/;
const WORD = /[\xc0-\xff]{2}/;
/** No encoding has these as part of another character. */
const BETWEEN_MARKUP = /[^<>"\n]+/g;
const LONG_ASCII = /* @__PURE__ */ new RegExp(`[^\\x80-\\xff]{${2 * CONTEXT_LENGTH},}`, 'g');

/** The encoding that some bytes of a page seem to be in, or null if that is UTF-8. */
export function guessEncoding(bytes: string): string | null {
  if (!HIGH.test(bytes)) return JIS_ESCAPE.test(bytes) ? 'ISO-2022-JP' : null;
  if (isMostlyUtf8(bytes)) return null;
  const names = rank(sampleOf(bytes));
  const hasWords = WORD.test(bytes);
  const fits = (name: string | null) => isLegacy(name) && (hasWords || !OTHER_ALPHABET.test(name));
  return names.map(labelToName).find(fits) ?? 'windows-1252';
}

/** The encodings that the detector has evidence for, the likeliest first. */
function rank(sample: string): string[] {
  const score = ({ name, confidence }: { name: string; confidence: number }) =>
    confidence + (labelToName(name) === 'windows-1252' ? HEAD_START / sample.length : 0);
  return chardet
    .analyse(isomorphicEncode(sample))
    .filter(({ confidence }) => confidence > NO_EVIDENCE)
    .sort((a, b) => score(b) - score(a))
    .map(({ name }) => name);
}

/** A cut or stray character does not end UTF-8. Other encodings spell a valid one only by chance. */
export function isMostlyUtf8(bytes: string): boolean {
  let balance = 0;
  for (const [character, stray] of bytes.replace(CUT_UTF_8, '').matchAll(UTF_8_OR_STRAY)) {
    balance += stray ? -1 : character.length - 1;
  }
  return balance >= 0;
}

/** The runs of text that are not all ASCII. Markup and scripts would make every page look English. */
function sampleOf(bytes: string): string {
  const shorten = (ascii: string) =>
    `${ascii.slice(0, CONTEXT_LENGTH)} ${ascii.slice(-CONTEXT_LENGTH)}`;
  let sample = '';
  for (const [run] of bytes.matchAll(BETWEEN_MARKUP)) {
    if (HIGH.test(run)) sample += `${run.replace(LONG_ASCII, shorten)} `;
    if (sample.length >= MAX_SAMPLE_LENGTH) break;
  }
  return sample.slice(0, MAX_SAMPLE_LENGTH);
}

function isLegacy(name: string | null): name is string {
  return name !== null && name !== 'UTF-8' && name !== REPLACEMENT && !isUtf16(name);
}
