import { labelToName } from '@exodus/bytes/encoding.js';
import { MIMEType } from 'whatwg-mimetype';

/** What a `Content-Type` header says. */
export interface ContentType {
  /** In lower case, and without parameters: `text/html`. */
  type: string;
  /** The encoding that its charset names, if that is one that exists. */
  encoding: string | null;
}

/** One value of a header that was sent several times. A comma between quotes parts nothing. */
const HEADER_VALUE = /(?:[^",]+|"(?:[^"\\]+|\\.?)*"?)+/gs;

/**
 * The type in a `Content-Type` header. The last valid value counts, and without a charset it has
 * that of the first in its run of values of the same type.
 * https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
 */
export function readContentType(header: string): ContentType | null {
  let first: MIMEType | undefined;
  let charset: string | undefined;
  for (const value of header.match(HEADER_VALUE) ?? []) {
    // The parser takes quadratic time over a run of whitespace, whose length means nothing.
    const type = MIMEType.parse(value.replace(/[\t\n\r ]{2,}/g, ' '));
    if (type === null || type.essence === '*/*') continue;
    if (type.essence !== first?.essence) first = type;
    charset = type.parameters.get('charset') ?? first.parameters.get('charset');
  }
  if (first === undefined) return null;
  return { type: first.essence, encoding: charset === undefined ? null : labelToName(charset) };
}
