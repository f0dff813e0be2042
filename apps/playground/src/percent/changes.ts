import { DecodeError, decode, type EncodeOptions, encode, type PercentSet } from '@x/percent';

/** A stretch of a result, and whether it differs from the input that it came from. */
export type Piece = [text: string, isChanged: boolean];

/** A way to convert text, and a pattern for the least parts that it converts independently. */
export interface Conversion {
  convert(text: string): string;
  unit: RegExp;
}

/** Encoding under a set. */
export function encoding(set: PercentSet, options: EncodeOptions): Conversion {
  const unit = options.keepEscapes ? /%[0-9a-f]{2}|./gisu : /./gsu;
  return { convert: (text) => encode(text, set, options), unit };
}

/** Decoding, in which a character may take several escapes. */
export function decoding(plusAsSpace: boolean): Conversion {
  return { convert: (text) => decode(text, { plusAsSpace }), unit: /(?:%[0-9a-f]{2})+|./gisu };
}

/** The result in pieces. It alone cannot tell a new escape or `+` from one that was in the input. */
export function changesIn(text: string, { convert, unit }: Conversion): Piece[] {
  const pieces: Piece[] = [];
  for (const [before] of text.matchAll(unit)) {
    const after = convert(before);
    const isChanged = after !== before;
    const last = pieces.at(-1);
    if (last?.[1] === isChanged) last[0] += after;
    else pieces.push([after, isChanged]);
  }
  return pieces;
}

/** The first thing that decoding has to pass over, in words, or nothing. */
export function decodingProblem(text: string): string {
  try {
    decode(text, { strict: true });
    return '';
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const place = `at character ${[...text.slice(0, error.offset)].length + 1}`;
    return error.code === 'stray-percent'
      ? `The % ${place} is not followed by two hex digits, so it stays.`
      : `The bytes ${place} are not UTF-8, so they show as \uFFFD.`;
  }
}
