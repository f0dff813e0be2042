import { checkOptions } from '@x/html-core/guards';
import { toBytes } from './bytes.js';
import { findDeclaration } from './declaration.js';
import { createDecoder, decodeValid, REPLACEMENT } from './encodings.js';
import { DECODE_OPTIONS, type DecodeOptions, type EncodingReason, Sniffer } from './sniff.js';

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
 * its own `<meta>` wherever that stands, or else its XML declaration, or else the default. Nothing
 * is guessed from the content.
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
  const { encoding, reason, bomLength } =
    sniffer.certain(page) ?? sniffer.fromMarkup(page, findDeclaration(page));
  if (encoding === REPLACEMENT) return { text: '\ufffd', encoding, reason, hasInvalidBytes: true };

  const body = page.subarray(bomLength);
  const validText = decodeValid(body, encoding);
  const text = validText ?? createDecoder(encoding).decode(body);
  return { text, encoding, reason, hasInvalidBytes: validText === null };
}
