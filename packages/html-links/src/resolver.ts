import { type Charset, encode, sets } from '@x/percent';
import { cleanUrl, type Part } from './syntax/part.js';

/** The special schemes, apart from those of WebSocket. Any other has its query in UTF-8. */
const TAKES_LEGACY_QUERY = /^(?:https?|ftp|file):$/;

/** https://html.spec.whatwg.org/#encoding-parsing-a-url */
export class Resolver {
  constructor(
    readonly base: string | undefined,
    /** Null for UTF-8. */
    readonly charset: Charset | null,
  ) {}

  resolve({ raw, isUtf8 }: Pick<Part, 'raw' | 'isUtf8'>): string | null {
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
  withBase(href: string | null): Resolver {
    const base = href === null ? null : this.resolve({ raw: href, isUtf8: false });
    if (base === null || /^(?:data|javascript):/.test(base)) return this;
    return new Resolver(base, this.charset);
  }
}
