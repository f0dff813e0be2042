import { isomorphicEncode } from '@exodus/bytes/encoding.js';
import { DeclarationScanner, PRESCAN_LENGTH } from './declaration.js';
import { CONTEXT_LENGTH, isMostlyUtf8 } from './guess.js';
import { type Choice, type DecodeOptions, Sniffer } from './sniff.js';

/** How far a declaration is looked for, how much a guess goes by, and so the most that is held back. */
const SEARCH_LENGTH = 1024 * 1024;

/** What encodings disagree on: ISO-2022-JP has its own use for shift out, shift in and escape. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the bytes that are meant
export const NOT_PLAIN = /[\x0e\x0f\x1b\x80-\xff]/;

/** What may yet become a byte order mark, or an XML declaration in UTF-16. */
const UNFINISHED_SIGNATURE = /^(?:\xef\xbb?|\xfe|\xff|<(?:\0.{0,3})?|\0.{0,4})?$/s;

/** The bytes past ASCII that come first, as soon as it is known where they end. */
const FIRST_RUN = /^[^\x80-\xff]*(?:[\x80-\xff]{60}|[\x80-\xff]+(?=[^\x80-\xff]))/;

/**
 * Finds the encoding of a page as soon as it can be known, wherever its chunks are cut. Bytes are
 * given as a string, a character for each.
 */
export class EncodingFinder {
  readonly sniffer: Sniffer;
  private readonly scanner: DeclarationScanner;
  private received = 0;
  /** The first bytes, as many as the prescan reads. */
  private head = '';
  /** What a guess goes by: the bytes from shortly before the first that is not plain. */
  private evidence = '';
  private evidenceStart: number | null = null;
  private isUtf8AtFirst: boolean | null = null;

  /**
   * A reader that `isEager` would rather pass a page on than wait. It seeks a declaration only in
   * the head, and takes a page for UTF-8 if its first characters past ASCII are that.
   */
  constructor(
    options: DecodeOptions | undefined,
    private readonly isEager = false,
  ) {
    this.sniffer = new Sniffer(options);
    this.scanner = new DeclarationScanner({ within: SEARCH_LENGTH, headOnly: isEager });
  }

  /** Whether the bytes so far leave open if ASCII reads as ASCII. */
  get isAtSignature(): boolean {
    return UNFINISHED_SIGNATURE.test(this.head);
  }

  /** What the markup so far declares, which a later `<meta>` element could still overrule. */
  get declared(): Choice | null {
    return this.sniffer.declared(isomorphicEncode(this.head), this.scanner.encoding);
  }

  /** The choice, or null while it is open. */
  write(bytes: string, isLast: boolean): Choice | null {
    const wasAtSignature = this.isAtSignature;
    const wasSearching = !this.scanner.isDone;
    this.head += bytes.slice(0, PRESCAN_LENGTH - this.head.length);
    if (wasAtSignature && (isLast || !this.isAtSignature)) {
      const certain = this.sniffer.certain(isomorphicEncode(this.head));
      if (certain !== null) return certain;
    }
    this.scanner.write(bytes);
    this.gather(bytes);
    if (!isLast && !this.scanner.isDone) return null;
    const declared = wasSearching ? this.declared : null;
    if (declared !== null) return declared;
    if (this.isEager && this.startsAsUtf8()) return this.sniffer.undeclared('');
    return isLast || this.hasEnough() ? this.sniffer.undeclared(this.evidence) : null;
  }

  private gather(bytes: string): void {
    let news = bytes;
    if (this.evidenceStart === null) {
      const at = bytes.search(NOT_PLAIN);
      const plain = at < 0 ? bytes : bytes.slice(0, at);
      this.evidence = (this.evidence + plain.slice(-CONTEXT_LENGTH)).slice(-CONTEXT_LENGTH);
      if (at >= 0) this.evidenceStart = this.received + at;
      news = bytes.slice(plain.length);
    }
    this.evidence += news.slice(0, SEARCH_LENGTH - this.evidence.length);
    this.received += bytes.length;
  }

  private hasEnough(): boolean {
    return !this.sniffer.mayGuess || this.evidence.length >= SEARCH_LENGTH;
  }

  /** What an eager reader writes may be waiting too, so it also gives up on ASCII that goes on and on. */
  private startsAsUtf8(): boolean {
    if ((this.evidenceStart ?? this.received) >= SEARCH_LENGTH) return true;
    if (this.isUtf8AtFirst === null) {
      const [run] = FIRST_RUN.exec(this.evidence.slice(0, 4 * CONTEXT_LENGTH)) ?? [];
      if (run !== undefined) this.isUtf8AtFirst = isMostlyUtf8(run);
    }
    return this.isUtf8AtFirst === true;
  }
}

/** The part of a whole page that a guess goes by, which is the part that a stream would hold. */
export function evidenceIn(page: string): string {
  const start = Math.max(page.search(NOT_PLAIN) - CONTEXT_LENGTH, 0);
  return page.slice(start, start + SEARCH_LENGTH);
}
