import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import prescan from 'html-encoding-sniffer';
import { PRESCAN_LENGTH } from './declaration.js';
import { encodingName, readableEncodingName } from './encodings.js';

/** The options of `decodeHtml` and `HtmlDecoderStream`. An unknown label is a `RangeError`. */
export interface DecodeOptions {
  /** A label from outside the page, such as the `charset` of its `Content-Type` header. */
  encoding?: string | undefined;
  /** The label to use when nothing names an encoding. The default is UTF-8. */
  defaultEncoding?: string | undefined;
}

/** What named the encoding: a byte order mark, the `encoding` option, a `<meta>`, or nothing. */
export type EncodingReason = 'bom' | 'label' | 'meta' | 'default';

/** The encoding that a page is read in. */
export interface Choice {
  encoding: string;
  reason: EncodingReason;
  /** How many bytes of byte order mark come before the text. */
  bomLength: number;
}

/** The longest byte order mark. */
export const MAX_BOM_LENGTH = 3;

/**
 * The order in which the sources of an encoding count.
 * https://html.spec.whatwg.org/#determining-the-character-encoding
 */
export class Sniffer {
  readonly #label: string | null;
  readonly defaultEncoding: string;

  constructor(options: DecodeOptions = {}) {
    if (typeof options !== 'object') {
      throw new TypeError('Pass the options as an object, such as { encoding: "gbk" }.');
    }
    const label = options.encoding ?? null;
    this.#label = label === null ? null : readableEncodingName(label);
    this.defaultEncoding = readableEncodingName(options.defaultEncoding ?? 'utf-8');
  }

  /** The choice that the page's markup cannot overrule, if there is one. */
  certain(head: Uint8Array): Choice | null {
    const bom = getBOMEncoding(head);
    if (bom !== null) {
      return { encoding: encodingName(bom), reason: 'bom', bomLength: bom === 'utf-8' ? 3 : 2 };
    }
    return this.#label === null ? null : { encoding: this.#label, reason: 'label', bomLength: 0 };
  }

  /**
   * The choice otherwise. A `<meta>` element that the parser meets overrules the prescan, which
   * also takes one that is only text inside a script.
   */
  fromMarkup(head: Uint8Array, declared: string | null): Choice {
    const encoding = declared ?? prescanned(head);
    if (encoding !== null) return { encoding, reason: 'meta', bomLength: 0 };
    return { encoding: this.defaultEncoding, reason: 'default', bomLength: 0 };
  }
}

function prescanned(head: Uint8Array): string | null {
  try {
    return prescan(head.subarray(0, PRESCAN_LENGTH), { defaultEncoding: '' }) || null;
  } catch {
    // html-encoding-sniffer 6 throws on a `content` that ends in "charset", which declares nothing.
    return null;
  }
}
