// Recognizes the files that would parse without complaint, and give nonsense.
import { BLOCKS } from '@x/html-core/elements';
import { computedMIMEType } from 'whatwg-mimetype';

/** As far as browsers look to tell text from binary data. */
const SNIFFED_LENGTH = 1445;
/** The headers of a mail, or the comments before an XML document, can be long. */
const PREAMBLE_LENGTH = 64 * 1024;

/** https://mimesniff.spec.whatwg.org/#binary-data-byte */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const BINARY_CHARACTER = /[\0-\x08\v\x0e-\x1a\x1c-\x1f]/g;
/** A tenth of compressed data is such characters. A page may have a stray one or two. */
const MAX_BINARY_SHARE = 1 / 32;
const STARTS_WITH_TAG = /^\s*<[a-z!/?%][^\0]/i;
const UTF_16_AS_BYTES = /^(?:(?:[^\0]\0){4}|(?:\0[^\0]){4})/;

export const ARCHIVE_START = /^WARC\/\d+\.\d+\r?\n/;

const MIME_HEADERS = /^(?:From .*\r?\n)?(?:[\w-]+:.*\r?\n(?:[\t ].*\r?\n)*)+/;
const MIME_ENCODED =
  /^content-(?:type:\s*multipart\/|transfer-encoding:\s*(?:quoted-printable|base64))/im;

/** One declaration, comment or doctype before the root element. */
const PROLOG_PART = /\s*(?:<\?[^>]*>|<!--.*?-->|<!doctype[^>[]*(?:\[[^\]]*\]\s*)?>)/gisy;
const FEED_ROOT = /^(?:[\w-]+:)?(?:rss|feed|rdf|opml|urlset|sitemapindex)$/;
/** With the blocks, the elements that a page or a part of one is likely to start with. */
const PAGE_ROOT = /^(?:head|meta|title|link|script|style|a|b|i|br|img|span|tr|td|svg|math)$/;

/** Says why the input is not text, if it is not. `text` is what its bytes decoded to. */
export function whyNotText(bytes: Uint8Array, text: string): string | null {
  const head = text.slice(0, SNIFFED_LENGTH);
  if (STARTS_WITH_TAG.test(head)) return null;
  const binary = head.match(BINARY_CHARACTER)?.length ?? 0;
  const { type, subtype } = computedMIMEType(bytes);
  const hasSignature = type !== 'text' && subtype !== 'octet-stream';
  // Text can start with the letters of a signature, as "BMW" does with a bitmap's.
  if (hasSignature && (binary > 0 || head.startsWith('%'))) {
    const format = subtype.replace(/^x-|-compressed$/g, '').toUpperCase();
    return `this is binary data (${format}), not text.`;
  }
  if (binary <= Math.max(2, head.length * MAX_BINARY_SHARE)) return null;
  if (!UTF_16_AS_BYTES.test(head)) return 'this is binary data, not text.';
  const label = head.startsWith('\0') ? 'utf-16be' : 'utf-16le';
  return `this is not text as it was read. It looks like UTF-16: try --encoding ${label}.`;
}

/** Throws for a saved page or a mail, whose HTML is wrapped and encoded by MIME. */
export function refuseMhtml(text: string): void {
  const [headers = ''] = MIME_HEADERS.exec(text.slice(0, PREAMBLE_LENGTH)) ?? [];
  if (!MIME_ENCODED.test(headers)) return;
  throw new Error(
    'This is MHTML or a mail, not HTML. Save the page as HTML, or unpack its HTML part first.',
  );
}

/** A warning for a feed, a sitemap or other XML that is not XHTML. */
export function xmlWarning(text: string): string | null {
  const head = text.slice(0, PREAMBLE_LENGTH);
  const prolog = (head.match(PROLOG_PART) ?? []).join('');
  const [, root] = /^\s*<([a-z][^\s/>]*)/i.exec(head.slice(prolog.length)) ?? [];
  if (root === undefined) return null;
  const name = root.toLowerCase();
  const isDeclared = /^\s*<\?xml\s/.test(prolog) && !/<!doctype\s+html/i.test(prolog);
  const isXml = FEED_ROOT.test(name) || (isDeclared && !BLOCKS.has(name) && !PAGE_ROOT.test(name));
  if (!isXml) return null;
  return `this is XML (<${root}>), not HTML. Read as HTML, parts of it are lost, such as the text of <link> and CDATA sections. Use an XML parser.`;
}
