import { isomorphicDecode, labelToName } from '@exodus/bytes/encoding.js';
import { asciiLowerCase } from '@x/html-core/ascii';
import { type Attribute, Tokenizer } from '@x/html-tokenizer';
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

  readonly #tokenizer = new Tokenizer(
    {
      onStartTag: ({ tagName, attributes, start, end }) => {
        this.lastTagStart = start;
        if (tagName !== 'meta' || this.encoding !== null) return;
        const encoding = declaredEncoding(attributes);
        // A late `replacement` would void text that a stream has already passed on.
        if (encoding === REPLACEMENT && end > PRESCAN_LENGTH) return;
        this.encoding = encoding;
      },
    },
    { limits: { maxTokenLength: Number.POSITIVE_INFINITY } },
  );

  /** Reads on, in small steps so as to stop soon after a declaration. */
  write(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length && this.encoding === null; start += PRESCAN_LENGTH) {
      this.#tokenizer.write(isomorphicDecode(bytes.subarray(start, start + PRESCAN_LENGTH)));
    }
  }
}

/** The encoding that a whole page declares, tokenizing no further than one could stand. */
export function findDeclaration(page: Uint8Array): string | null {
  const scanner = new DeclarationScanner();
  scanner.write(page.subarray(0, PRESCAN_LENGTH));
  if (scanner.encoding !== null) return scanner.encoding;

  let lastCandidate = -1;
  for (const match of isomorphicDecode(page).matchAll(CANDIDATE)) lastCandidate = match.index;
  for (let start = PRESCAN_LENGTH; start < page.length; start += PRESCAN_LENGTH) {
    if (scanner.encoding !== null || scanner.lastTagStart >= lastCandidate) break;
    scanner.write(page.subarray(start, start + PRESCAN_LENGTH));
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
