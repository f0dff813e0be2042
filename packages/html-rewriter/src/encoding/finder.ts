import { IN_HEAD } from '@x/html-core/elements';
import { type DecodeOptions, decodeHtml } from '@x/html-encoding';
import { type StartTagToken, Tokenizer } from '@x/html-tokenizer';
import { BYTES } from './codec.js';

/** A declaration counts anywhere in so many bytes, and after them only in the head. */
const PRESCAN_LENGTH = 1024;
/** The most that is ever held back for one. */
const SEARCH_LENGTH = 1024 * 1024;

/** What may yet become a byte order mark, or an XML declaration in UTF-16. */
const UNFINISHED_SIGNATURE = /^(?:\xef\xbb?|\xfe|\xff|<(?:\0.{0,3})?|\0.{0,4})?$/s;

/** Finds the encoding of a page as soon as it can be known, wherever its chunks are cut. */
export class EncodingFinder {
  /** The bytes so far, a character for each. */
  private head = '';
  private isPastHead = false;
  private declared: string | null = null;
  private scanner: Tokenizer | null = null;

  constructor(private readonly options: DecodeOptions) {}

  /** Whether the bytes so far leave open if ASCII reads as ASCII. */
  get isAtSignature(): boolean {
    return this.scanner === null;
  }

  /** The encoding's name, or null while that is open. */
  write(bytes: string, isLast: boolean): string | null {
    const from = this.isAtSignature ? 0 : this.head.length;
    this.head += bytes;
    if (this.scanner === null) {
      if (!isLast && UNFINISHED_SIGNATURE.test(this.head)) return null;
      const { encoding, reason } = sniff(this.head.slice(0, 6), this.options);
      if (reason !== 'default') return encoding;
      this.scanner = new Tokenizer({ onStartTag: (token) => this.readTag(token) });
    }
    const news = (from === 0 ? this.head : bytes).slice(0, SEARCH_LENGTH - from);
    for (let at = 0; at < news.length && !this.isOver(from + at); at += PRESCAN_LENGTH) {
      this.scanner.write(news.slice(at, at + PRESCAN_LENGTH));
    }
    if (!isLast && !this.isOver(this.head.length)) return null;
    return this.declared ?? sniff(this.head.slice(0, PRESCAN_LENGTH)).encoding;
  }

  private isOver(scanned: number): boolean {
    return this.declared !== null || scanned >= (this.isPastHead ? PRESCAN_LENGTH : SEARCH_LENGTH);
  }

  private readTag({ tagName, attributes, start, end }: StartTagToken): void {
    this.isPastHead ||= !IN_HEAD.has(tagName) && tagName !== 'html' && tagName !== 'head';
    if (tagName !== 'meta' || this.isOver(end - 1)) return;
    if (!attributes.some(({ name }) => name === 'charset' || name === 'http-equiv')) return;
    const { encoding, reason } = sniff(this.head.slice(start, end));
    if (reason === 'meta') this.declared = encoding;
  }
}

function sniff(bytes: string, options?: DecodeOptions): ReturnType<typeof decodeHtml> {
  return decodeHtml(BYTES.toBytes(bytes, true), options);
}
