import { isomorphicDecode } from '@exodus/bytes/encoding.js';
import { checkOptions } from '@x/html-core/guards';
import { toBytes } from './bytes.js';
import { findDeclaration } from './declaration.js';
import { createDecoder, decodeValid, REPLACEMENT } from './encodings.js';
import { evidenceIn } from './finder.js';
import {
  type Choice,
  DECODE_OPTIONS,
  type DecodeOptions,
  type EncodingReason,
  Sniffer,
} from './sniff.js';

/** A page's text, and how it was read. */
export interface DecodedHtml {
  /** The text, without a byte order mark. */
  text: string;
  /** The encoding's name, spelled as by `document.characterSet`: `UTF-8`, `GBK`, `Shift_JIS`. */
  encoding: string;
  reason: EncodingReason;
  /** Whether any bytes were invalid in the encoding, and so became U+FFFD. */
  hasInvalidBytes: boolean;
}

/**
 * Decodes a page by its byte order mark, or else the `encoding` or `contentType` option, or else
 * its own `<meta>` wherever that stands, or else its XML declaration, or else `defaultEncoding`.
 * Failing those, it is UTF-8 unless its bytes show that it is not.
 */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: DecodeOptions): DecodedHtml {
  return decode(toBytes(bytes), new Sniffer(options));
}

/** Reads the body of a `fetch` response, and decodes it with its `Content-Type` as `contentType`. */
export async function decodeResponse(
  response: Response,
  options: DecodeOptions = {},
): Promise<DecodedHtml> {
  if (typeof response?.arrayBuffer !== 'function' || typeof response.headers?.get !== 'function') {
    throw new TypeError('Pass a Response: await the fetch first. For bytes, use decodeHtml.');
  }
  checkOptions(options, DECODE_OPTIONS);
  const { contentType = response.headers.get('content-type') } = options;
  // Before the body is read, which can be done only once.
  const sniffer = new Sniffer({ ...options, contentType });
  return decode(toBytes(await response.arrayBuffer()), sniffer);
}

function decode(page: Uint8Array, sniffer: Sniffer): DecodedHtml {
  const named = sniffer.certain(page) ?? sniffer.declared(page, findDeclaration(page));
  if (named !== null) return decodeAs(page, named);
  // The default comes first, so that a page in UTF-8 pays nothing for the guess.
  const decoded = decodeAs(page, sniffer.undeclared(''));
  if (!decoded.hasInvalidBytes && !decoded.text.includes('\x1b')) return decoded;
  const choice = sniffer.undeclared(evidenceIn(isomorphicDecode(page)));
  return choice.reason === 'detected' ? decodeAs(page, choice) : decoded;
}

function decodeAs(page: Uint8Array, { encoding, reason, bomLength }: Choice): DecodedHtml {
  if (encoding === REPLACEMENT) return { text: '\ufffd', encoding, reason, hasInvalidBytes: true };

  const body = page.subarray(bomLength);
  const validText = decodeValid(body, encoding);
  const text = validText ?? createDecoder(encoding).decode(body);
  return { text, encoding, reason, hasInvalidBytes: validText === null };
}
