import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { checkOptions, checkString } from '@x/html-core/guards';
import prescan from 'html-encoding-sniffer';
import { readContentType } from './content-type.js';
import { PRESCAN_LENGTH } from './declaration.js';
import { encodingName, readableEncodingName } from './encodings.js';
import { guessEncoding } from './guess.js';
import { utf16OfXmlDeclaration, xmlEncoding } from './xml-declaration.js';

/** The options of `decodeHtml`, `decodeResponse` and `HtmlDecoderStream`. */
export interface DecodeOptions {
  /** A label that outranks all but a byte order mark. An unknown one is a `RangeError`. */
  encoding?: string | undefined;
  /** The `Content-Type` header as it was sent, or null. An unknown charset in it is skipped. */
  contentType?: string | null | undefined;
  /** The label to use when nothing names an encoding, in place of a guess. */
  defaultEncoding?: string | undefined;
}

export const DECODE_OPTIONS = ['encoding', 'contentType', 'defaultEncoding'] as const;

/**
 * What named the encoding: a byte order mark, the `encoding` or `contentType` option, the page's
 * `<meta>` or XML declaration, the look of its bytes, or nothing.
 */
export type EncodingReason = 'bom' | 'label' | 'meta' | 'detected' | 'default';

/** The encoding that a page is read in. */
export interface Choice {
  encoding: string;
  reason: EncodingReason;
  /** How many bytes of byte order mark come before the text. */
  bomLength: number;
}

/**
 * The order in which the sources of an encoding count.
 * https://html.spec.whatwg.org/#determining-the-character-encoding
 */
export class Sniffer {
  readonly #label: string | null;
  readonly defaultEncoding: string;
  readonly mayGuess: boolean;

  constructor(options: DecodeOptions = {}) {
    checkOptions(options, DECODE_OPTIONS);
    const label = options.encoding ?? null;
    const contentType = options.contentType ?? '';
    checkString(contentType, 'Content-Type header');
    const sent = readContentType(contentType)?.encoding ?? null;
    this.#label = label === null ? sent : readableEncodingName(label);
    this.defaultEncoding = readableEncodingName(options.defaultEncoding ?? 'utf-8');
    this.mayGuess = (options.defaultEncoding ?? null) === null;
  }

  /** The choice that the page's markup cannot overrule, if there is one. */
  certain(head: Uint8Array): Choice | null {
    const bom = getBOMEncoding(head);
    if (bom !== null) {
      return { encoding: encodingName(bom), reason: 'bom', bomLength: bom === 'utf-8' ? 3 : 2 };
    }
    if (this.#label !== null) return { encoding: this.#label, reason: 'label', bomLength: 0 };
    const utf16 = utf16OfXmlDeclaration(head);
    return utf16 === null ? null : { encoding: utf16, reason: 'meta', bomLength: 0 };
  }

  /**
   * The choice that the markup makes. A `<meta>` element that the parser meets overrules the prescan, which
   * also takes one that is only text inside a script. An XML declaration comes after both.
   */
  declared(head: Uint8Array, inElement: string | null): Choice | null {
    const encoding = inElement ?? prescanned(head) ?? xmlEncoding(head);
    return encoding === null ? null : { encoding, reason: 'meta', bomLength: 0 };
  }

  /** The choice when nothing names an encoding. `evidence` is bytes, a character for each. */
  undeclared(evidence: string): Choice {
    const guess = this.mayGuess ? guessEncoding(evidence) : null;
    if (guess !== null) return { encoding: guess, reason: 'detected', bomLength: 0 };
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
