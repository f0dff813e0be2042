// The one place that decides how an input is read: in what encoding, in what syntax, or not at all.
import { isBytes } from '@x/html-core/guards';
import { type DecodedHtml, decodeHtml, readContentType } from '@x/html-encoding';
import { type Evidence, otherThanHtml } from './not-html.js';
import { NotHtmlError } from './not-html-error.js';
import { checkLoadOptions, checkSize } from './options.js';
import { contextForRows } from './rows.js';
import { chooseSyntax } from './syntax.js';
import type { LoadedPage, LoadOptions, Notice } from './types.js';

/** The text of a page, and how `load` would parse it. */
export interface PageSource extends Omit<LoadedPage, 'document'> {
  /** Without a byte order mark. */
  text: string;
  /** What to give the parser: `text` at the same length, without what would mislead it. */
  markup: string;
  xhtml: boolean;
  scripting: boolean;
  /** Set if the page is a fragment. */
  context: string | undefined;
}

/** Does all that `load` does but parse, for a program that goes on to edit or tokenize the text. */
export function readSource(
  input: string | Uint8Array | ArrayBuffer,
  options: LoadOptions = {},
): PageSource {
  checkLoadOptions(options);
  const { text, bytes, decoded } = decode(input, options);
  const type = readContentType(options.contentType ?? '')?.type;
  const isFragment = options.context !== undefined;
  const forced = refuseOthers({ text, bytes, type, isFragment }, options);
  const notices = forced ? [forced] : noticesOnDecoding(decoded);

  const syntax = chooseSyntax(text, type, options);
  if (syntax.notice && !forced) notices.push(syntax.notice);
  const { markup = text, xhtml = false } = syntax;
  const context = options.context ?? contextForRows(markup);
  if (context !== options.context) {
    const message = 'It has rows or cells without a table, and was read as a fragment.';
    notices.push({ code: 'read-as-fragment', message });
  }
  const url = options.url ? new URL(options.url).href : null;
  return {
    text,
    markup,
    xhtml,
    scripting: options.scripting ?? false,
    context,
    url,
    encoding: decoded?.encoding ?? null,
    notices,
  };
}

function decode(input: string | Uint8Array | ArrayBuffer, options: LoadOptions) {
  if (typeof input === 'string') {
    checkSize(input.length, options);
    // Node's `readFile` leaves the mark in, where it would count as the page's first text.
    return {
      text: input.startsWith('\ufeff') ? input.slice(1) : input,
      bytes: null,
      decoded: null,
    };
  }
  if (!isBytes(input)) {
    const advice =
      'headers' in Object(input) ? 'a Response, which has a function of its own' : typeof input;
    throw new TypeError(
      `Pass the page as a string, a Uint8Array or an ArrayBuffer, not ${advice}.`,
    );
  }
  checkSize(input.byteLength, options);
  const { encoding, contentType, defaultEncoding } = options;
  const decoded = decodeHtml(input, { encoding, contentType, defaultEncoding });
  const bytes = ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  return { text: decoded.text, bytes, decoded };
}

/** Throws for what is not HTML, or returns a notice if it is to be read all the same. */
function refuseOthers(evidence: Evidence, { force }: LoadOptions): Notice | null {
  const found = otherThanHtml(evidence);
  if (found === null) return null;
  const problem = `This is ${found.name}, not HTML${found.kind === 'utf-16' ? ' as it was read' : ''}.`;
  if (force) return { code: 'not-html', message: problem };
  const advice = found.advice ?? 'To read it anyway, set options.force.';
  throw new NotHtmlError(found.kind, `${problem} ${advice}`);
}

function noticesOnDecoding(decoded: DecodedHtml | null): Notice[] {
  if (decoded === null) return [];
  const { encoding, reason, hasInvalidBytes } = decoded;
  const notices: Notice[] = [];
  if (reason === 'detected') {
    const message = `It names no encoding, and appears to be in ${encoding}.`;
    notices.push({ code: 'detected-encoding', message });
  }
  if (hasInvalidBytes) {
    const advice = 'If the page is in another encoding, name it with options.encoding.';
    const message = `Some bytes are not valid ${encoding}. ${advice}`;
    notices.push({ code: 'invalid-bytes', message });
  }
  return notices;
}
