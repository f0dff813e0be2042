import { NotHtmlError, type PageSource, readSource } from '@x/html-load';
import { wordsFor } from './plain-words.js';

/** The text of a file, and what to say about its encoding. */
export interface Decoded {
  text: string;
  encoding: string;
  message: string;
}

const OUTRANKED = 'The file starts with a byte order mark, which settles its encoding.';

/** Reads a file in the chosen encoding, or else as `load` would. What is not HTML throws. */
export function decodeFile(bytes: Uint8Array, chosen?: string): Decoded {
  const source = chosen ? readSource(bytes, { encoding: chosen, force: true }) : detect(bytes);
  const { text, notices } = source;
  const encoding = source.encoding ?? 'UTF-8';
  if (chosen && chosen !== encoding) return { text, encoding, message: OUTRANKED };
  // The others are about the text, and are shown beside the results that they bear on.
  const codes = ['detected-encoding', 'invalid-bytes', 'not-html'];
  return { text, encoding, message: wordsFor(notices.filter(({ code }) => codes.includes(code))) };
}

function detect(bytes: Uint8Array): PageSource {
  try {
    return readSource(bytes);
  } catch (error) {
    // It has to be open for its encoding to be chosen.
    const mayBeHtml = error instanceof NotHtmlError && error.kind === 'utf-16';
    if (mayBeHtml) return readSource(bytes, { force: true });
    throw error;
  }
}
