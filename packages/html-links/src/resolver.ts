import type { Attribute } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { codeNote } from '@x/html-core/markup';
import { findCode, maskCode } from '@x/html-core/template-code';
import { cleanUrl, trimUrl } from '@x/html-core/url-syntax';
import { type Charset, encode, sets } from '@x/percent';
import { startOfPlaceholder } from './placeholders.js';
import type { Part } from './syntax/part.js';

/** The special schemes, apart from those of WebSocket. Any other has its query in UTF-8. */
const TAKES_LEGACY_QUERY = /^(?:https?|ftp|file):$/;

/** https://html.spec.whatwg.org/#encoding-parsing-a-url */
export class Resolver {
  constructor(
    readonly base: string | undefined,
    /** Null for UTF-8. */
    readonly charset: Charset | null,
  ) {}

  /** Only what comes before a placeholder is resolved. The rest stays as it is written. */
  resolve({ raw, isUtf8, codeStart = raw.length }: Part): string | null {
    const placeholder = startOfPlaceholder(raw);
    const start = placeholder < 0 ? codeStart : Math.min(placeholder, codeStart);
    if (start === raw.length) return this.parse(raw, isUtf8);
    if (start === 0 || beginsScheme(raw, start)) return null;
    // If the placeholder is part of the host, the letter does not stay at the end.
    const url = this.parse(`${raw.slice(0, start)}x`, isUtf8);
    return url?.endsWith('x') ? detached(url.slice(0, -1) + raw.slice(start)) : null;
  }

  private parse(raw: string, isUtf8: boolean): string | null {
    const charset = isUtf8 ? null : this.charset;
    const url = URL.parse(raw, this.base);
    if (url === null) return null;
    if (charset !== null && /[^ -~]/.test(raw) && TAKES_LEGACY_QUERY.test(url.protocol)) {
      // The platform's parser knows only UTF-8.
      const query = /^[^?#]*\?([^#]*)/.exec(cleanUrl(raw))?.[1];
      if (query) url.search = `?${encode(query, sets.specialQuery, { charset })}`;
    }
    return url.href;
  }

  /** https://html.spec.whatwg.org/#set-the-frozen-base-url */
  withBase(attribute: Attribute | undefined): Resolver {
    const href = attribute?.value ?? null;
    // Nothing can be resolved against a base that is still to be filled in.
    if (attribute && (codeNote(attribute) || startOfPlaceholder(trimUrl(attribute.value)) >= 0))
      return new Resolver(undefined, this.charset);
    const base = href === null ? null : this.parse(href, false);
    if (base === null || /^(?:data|javascript):/.test(base)) return this;
    return new Resolver(base, this.charset);
  }
}

/** In `http{{ s }}://`, what looks like a relative path is part of a scheme. */
function beginsScheme(raw: string, codeStart: number): boolean {
  const before = raw.slice(0, codeStart);
  if (/^https?$/i.test(before)) return true;
  return !before.includes(':') && /^[^/?#]*:\/\//.test(maskCode(raw, findCode(raw)));
}
