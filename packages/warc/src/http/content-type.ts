// Servers get this header wrong in many ways. So more is accepted here than the Fetch Standard's
// parser does, and a page is handed on with a header that is right.
import { computedMIMEType } from 'whatwg-mimetype';

export interface ServedType {
  /** Such as `text/html`. Null where a browser would go by the content. */
  essence: string | null;
  charset: string | null;
}

/** One of a list that is separated by commas, which a quoted string may hold. */
const VALUE = /(?:[^,"]+|"[^"]*"?)+/g;
/** As in browsers, the type ends at a space, and not only at a semicolon. */
const ESSENCE = /^[\w.+*-]+\/[\w.+*-]+/;
const CHARSET = /(?:^|[\s;])charset=["']?([\w.:-]+)/i;
const UNKNOWN = ['*/*', 'unknown/unknown', 'application/unknown'];
/** More than a real header has. */
const MAX_LENGTH = 1024;

/** The last type counts. https://fetch.spec.whatwg.org/#concept-header-extract-mime-type */
export function servedType(headers: string[]): ServedType {
  const type: ServedType = { essence: null, charset: null };
  for (const value of headers.flatMap((header) => header.slice(0, MAX_LENGTH).match(VALUE) ?? [])) {
    const essence = ESSENCE.exec(value.trimStart())?.[0].toLowerCase();
    if (essence !== undefined && !UNKNOWN.includes(essence)) {
      if (type.essence !== null && type.essence !== essence) type.charset = null;
      type.essence = essence;
    }
    type.charset = CHARSET.exec(value)?.[1] ?? type.charset;
  }
  return type;
}

export function isHtml(essence: string | null): boolean {
  return essence === 'text/html' || essence === 'application/xhtml+xml';
}

/** https://mimesniff.spec.whatwg.org/#rules-for-identifying-an-unknown-mime-type */
export function sniff(bytes: Uint8Array): string {
  return computedMIMEType(bytes).essence;
}
