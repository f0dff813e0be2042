import { labelToName } from '@exodus/bytes/encoding.js';
import { MIMEType } from 'whatwg-mimetype';

/** One value of a header that was sent several times. A comma between quotes parts nothing. */
const HEADER_VALUE = /(?:[^",]+|"(?:[^"\\]+|\\.?)*"?)+/gs;

/**
 * The encoding that a `Content-Type` header names, if it is one that exists. The last valid value
 * counts, and without a charset it has that of the first in its run of values of the same type.
 * https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
 */
export function transportEncoding(contentType: string): string | null {
  let first: MIMEType | undefined;
  let charset: string | undefined;
  for (const value of contentType.match(HEADER_VALUE) ?? []) {
    const type = MIMEType.parse(value);
    if (type === null || type.essence === '*/*') continue;
    if (type.essence !== first?.essence) first = type;
    charset = type.parameters.get('charset') ?? first.parameters.get('charset');
  }
  return charset === undefined ? null : labelToName(charset);
}
