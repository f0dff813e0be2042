// Recognizes the inputs that would parse without complaint, and give nonsense.
import { BLOCKS, IN_HEAD, TABLE_STRUCTURE } from '@x/html-core/elements';
import { computedMIMEType } from 'whatwg-mimetype';
import type { NotHtmlKind } from './not-html-error.js';

/** What an input is, and how to say so. */
export interface Finding {
  kind: NotHtmlKind;
  /** Follows "This is". */
  name: string;
  advice?: string;
}

/** What there is to go by. */
export interface Evidence {
  text: string;
  /** Null if the input was a string. */
  bytes: Uint8Array | null;
  /** What it was served as. */
  type: string | undefined;
  /** Whether the caller asked for a fragment, which can be any text. */
  isFragment: boolean;
}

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

const WARC_START = /^WARC\/\d+\.\d+\r?\n/;
const MIME_HEADERS = /^(?:From .*\r?\n)?(?:[\w-]+:.*\r?\n(?:[\t ].*\r?\n)*)+/;
const MIME_ENCODED =
  /^content-(?:type:\s*multipart\/|transfer-encoding:\s*(?:quoted-printable|base64))/im;

/** One declaration, comment or doctype before the root element. */
const PROLOG_PART = /\s*(?:<\?[^>]*>|<!--.*?-->|<!doctype[^>[]*(?:\[[^\]]*\]\s*)?>)/gisy;
/** With the blocks and those of the head, the elements that a part of a page is likely to start with. */
const PAGE_ROOT = /^(?:head|a|b|i|br|img|span|td|th|svg|math)$/;
/** Other roots hold HTML too: those of Facelets, JSP and XSLT, or any element of a partial. */
const HOLDS_HTML =
  /xmlns(?::\w+)?=["']http:\/\/www\.w3\.org\/1999\/xhtml|<(?:html|div|span|option|strong)[\s>]|<a href=/i;

const HTML_TYPE = /^(?:text\/html|application\/xhtml\+xml)$/;
/** Types that say nothing: servers give them to whatever they do not know. */
const UNKNOWN_TYPE = /^(?:\*\/\*|unknown\/unknown|application\/(?:unknown|octet-stream))$/;

/** What an input is, unless it may be HTML. */
export function otherThanHtml(evidence: Evidence): Finding | null {
  const head = evidence.text.slice(0, PREAMBLE_LENGTH);
  if (STARTS_WITH_TAG.test(head)) return otherXml(head, evidence.type);
  return container(head) ?? binary(head, evidence.bytes) ?? otherText(evidence);
}

function otherXml(head: string, type: string | undefined): Finding | null {
  const prolog = (head.match(PROLOG_PART) ?? []).join('');
  const [, tag] = /^\s*<([a-z][^\s/>]*)/i.exec(head.slice(prolog.length)) ?? [];
  if (tag === undefined) return null;
  const root = tag.toLowerCase();
  const found = (kind: NotHtmlKind, name: string) => ({ kind, name, advice: 'Use an XML parser.' });
  if (/^(?:[\w-]+:)?(?:rss|feed|rdf|opml)$/.test(root))
    return found('feed', `an XML feed (<${tag}>)`);
  if (/^(?:[\w-]+:)?(?:urlset|sitemapindex)$/.test(root)) return found('sitemap', 'an XML sitemap');
  const saysXml = /^\s*<\?xml\s/.test(prolog) || /\/xml$/.test(type ?? '');
  if (!saysXml || /<!doctype\s+html/i.test(prolog)) return null;
  const isOfPage = [BLOCKS, IN_HEAD, TABLE_STRUCTURE].some((names) => names.has(root));
  if (isOfPage || PAGE_ROOT.test(root)) return null;
  // HTML in a CDATA section is only text, as in the records of an export.
  const [markup = ''] = head.split('<![CDATA[', 1);
  return HOLDS_HTML.test(markup) ? null : found('xml', `XML (<${tag}>)`);
}

/** These hold HTML, but wrapped and encoded. */
function container(head: string): Finding | null {
  if (WARC_START.test(head)) return { kind: 'warc', name: 'a web archive' };
  if (!MIME_ENCODED.test(MIME_HEADERS.exec(head)?.[0] ?? '')) return null;
  const advice = 'Save the page as HTML, or unpack its HTML part first.';
  return { kind: 'mhtml', name: 'MHTML or a mail', advice };
}

function binary(text: string, bytes: Uint8Array | null): Finding | null {
  const head = text.slice(0, SNIFFED_LENGTH);
  const count = head.match(BINARY_CHARACTER)?.length ?? 0;
  const sniffed = computedMIMEType(bytes ?? new TextEncoder().encode(head));
  const hasSignature = sniffed.type !== 'text' && !UNKNOWN_TYPE.test(sniffed.essence);
  // Text can start with the letters of a signature, as "BMW" does with a bitmap's.
  if (hasSignature && (count > 0 || head.startsWith('%'))) {
    const format = sniffed.subtype.replace(/^x-|-compressed$/g, '').toUpperCase();
    return { kind: kindOf(sniffed.essence), name: `binary data (${format})` };
  }
  if (count <= Math.max(2, head.length * MAX_BINARY_SHARE)) return null;
  if (!UTF_16_AS_BYTES.test(head)) return { kind: 'binary', name: 'binary data' };
  const advice = `Try options.encoding utf-16${head.startsWith('\0') ? 'be' : 'le'}.`;
  return { kind: 'utf-16', name: 'UTF-16 without a byte order mark', advice };
}

/** Text that does not start with a tag is HTML, unless something says that it is not. */
function otherText({ text, bytes, type, isFragment }: Evidence): Finding | null {
  if (type !== undefined && !HTML_TYPE.test(type) && !UNKNOWN_TYPE.test(type)) {
    return { kind: kindOf(type), name: `served as ${type}` };
  }
  if (isFragment) return null;
  if (bytes === null && /^https?:\/\/\S+\s*$/.test(text)) {
    return { kind: 'url', name: 'a URL', advice: 'Fetch it first.' };
  }
  return isJson(text) ? { kind: 'json', name: 'JSON' } : null;
}

function kindOf(mimeType: string): NotHtmlKind {
  const [type, subtype = ''] = mimeType.split('/');
  if (type === 'image' || type === 'audio' || type === 'video' || type === 'font') return type;
  if (subtype === 'pdf') return 'pdf';
  if (/zip|rar/.test(subtype)) return 'archive';
  if (/\bjson$/.test(subtype)) return 'json';
  return type === 'text' || /script$/.test(subtype) ? 'text' : 'binary';
}

/** One value with strings in it, or one on each line. */
function isJson(text: string): boolean {
  if (!/^\s*[[{][\s[{]*"/.test(text)) return false;
  return parses(text) || text.trim().split('\n').every(parses);
}

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
