import { isomorphicDecode, labelToName } from '@exodus/bytes/encoding.js';
import { asciiLowerCase } from '@x/html-core/ascii';
import { IN_HEAD } from '@x/html-core/elements';
import { type Attribute, type StartTagToken, Tokenizer } from '@x/html-tokenizer';
import { isUtf16, REPLACEMENT } from './encodings.js';

/** How far browsers look for a declaration before they start to parse. */
export const PRESCAN_LENGTH = 1024;

/**
 * Finds the first `<meta>` element that declares an encoding. Each byte is read as one character,
 * which shows the markup of any encoding that a page can declare.
 * https://html.spec.whatwg.org/#parsing-main-inhead
 */
export class DeclarationScanner {
  encoding: string | null = null;
  /** The offset of the last start tag seen. */
  lastTagStart = -1;

  #scanned = 0;
  /** The offset by which a declaration must end. */
  #limit: number;
  readonly #headOnly: boolean;
  readonly #tokenizer = new Tokenizer(
    { onStartTag: (token) => this.#readTag(token) },
    { limits: { maxTokenLength: Number.POSITIVE_INFINITY } },
  );

  /** With `headOnly`, one that comes after the head counts only as far as the prescan reads. */
  constructor({ within = Number.POSITIVE_INFINITY, headOnly = false } = {}) {
    this.#limit = within;
    this.#headOnly = headOnly;
  }

  /** Whether no more bytes could change `encoding`. */
  get isDone(): boolean {
    return this.encoding !== null || this.#scanned >= this.#limit;
  }

  /** Reads on, in small steps so as to stop soon after a declaration. */
  write(bytes: string): void {
    for (let start = 0; start < bytes.length && !this.isDone; start += PRESCAN_LENGTH) {
      const step = bytes.slice(start, start + PRESCAN_LENGTH);
      this.#tokenizer.write(step);
      this.#scanned += step.length;
    }
  }

  #readTag({ tagName, attributes, start, end }: StartTagToken): void {
    this.lastTagStart = start;
    if (this.#headOnly && !IN_HEAD.has(tagName) && tagName !== 'html' && tagName !== 'head') {
      this.#limit = PRESCAN_LENGTH;
    }
    if (tagName !== 'meta' || this.encoding !== null || end > this.#limit) return;
    const encoding = declaredEncoding(attributes);
    // A late `replacement` would void text that a stream has already passed on.
    if (encoding !== REPLACEMENT || end <= PRESCAN_LENGTH) this.encoding = encoding;
  }
}

/** The encoding that a whole page declares, tokenizing no further than one could stand. */
export function findDeclaration(page: Uint8Array): string | null {
  const scanner = new DeclarationScanner();
  scanner.write(isomorphicDecode(page.subarray(0, PRESCAN_LENGTH)));
  if (scanner.isDone) return scanner.encoding;

  const bytes = isomorphicDecode(page);
  let lastCandidate = -1;
  for (const match of bytes.matchAll(CANDIDATE)) lastCandidate = match.index;
  for (let start = PRESCAN_LENGTH; start < bytes.length; start += PRESCAN_LENGTH) {
    if (scanner.isDone || scanner.lastTagStart >= lastCandidate) break;
    scanner.write(bytes.slice(start, start + PRESCAN_LENGTH));
  }
  return scanner.encoding;
}

/**
 * Any `<meta` but a plainly written one with neither `charset` nor `http-equiv`, such as the
 * microdata that runs through a page's body. It never looks past a `<`, so the search is linear.
 */
const CANDIDATE =
  /<meta(?=[\t\n\f\r /])(?!(?:[\t\n\r ]+(?!charset|http-equiv)[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[\w:.-]+)){1,8} ?\/?>)/gi;

/** https://html.spec.whatwg.org/#algorithm-for-extracting-a-character-encoding-from-a-meta-element */
const CHARSET_IN_CONTENT =
  /charset[\t\n\f\r ]*=[\t\n\f\r ]*(?:"([^"]*)"|'([^']*)'|([^\t\n\f\r ;]*))/i;

function declaredEncoding(attributes: readonly Attribute[]): string | null {
  const read = (name: string) => attributes.find((each) => each.name === name)?.value ?? '';
  let encoding = labelToName(read('charset'));
  if (encoding === null && asciiLowerCase(read('http-equiv')) === 'content-type') {
    const [, doubleQuoted, singleQuoted, bare] = CHARSET_IN_CONTENT.exec(read('content')) ?? [];
    encoding = labelToName(doubleQuoted ?? singleQuoted ?? bare ?? '');
  }
  // https://html.spec.whatwg.org/#changing-the-encoding-while-parsing
  if (encoding !== null && isUtf16(encoding)) return 'UTF-8';
  return encoding === 'x-user-defined' ? 'windows-1252' : encoding;
}
