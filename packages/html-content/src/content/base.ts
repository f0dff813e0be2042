// A copy has no <base>, so its URLs are rewritten to lead where they led in the page. They become
// absolute only if the base is.
import { type Document, type Element, type Fragment, LimitError } from '@x/html-ast';
import { type AllLimits, checkLimit } from '@x/html-core/limits';
import { attribute, htmlName } from '@x/html-core/nodes';
import { applyChanges } from '@x/html-core/spans';
import { cleanUrl } from '@x/html-core/url-syntax';
import { forEachElement } from '../for-each-element.js';
import { type FoundUrl, urlsOf } from './urls.js';

const SCHEME = /^[a-z][a-z\d+.-]*:/i;

export class Base {
  private readonly href: string;
  private readonly maxLength: number;
  private length = 0;

  private constructor(href: string, limits: AllLimits | undefined) {
    this.href = href.replace(/#.*/s, '');
    this.maxLength = checkLimit('maxResolvedLength', limits?.maxResolvedLength ?? 2 ** 28);
  }

  /** Null if the page has none that a browser would heed. */
  static of(written: string | null, limits: AllLimits | undefined): Base | null {
    if (!written) return null;
    const href = cleanUrl(written);
    const isUsable = URL.canParse(href, 'https://a/') && !/^(?:data|javascript):/i.test(href);
    return href && isUsable ? new Base(href, limits) : null;
  }

  applyTo(element: Element): void {
    for (const candidate of element.attributes) {
      const changes = urlsOf(element, candidate)
        .filter((found) => dependsOnBase(found, element))
        .map(({ start, end, url, isInCss }) => {
          const text = this.join(url);
          return { start, end, text: isInCss ? text.replace(/["'()\\ ]/g, '\\$&') : text };
        });
      if (changes.length > 0) candidate.value = applyChanges(candidate.value, changes);
    }
  }

  private join(url: string): string {
    this.length += this.href.length;
    if (this.length > this.maxLength) {
      const message = 'The base URL is repeated in too many links';
      throw new LimitError(message, 'maxResolvedLength', this.maxLength);
    }
    // The query is left as it is written, since how it is encoded depends on the page's encoding.
    const end = url.search(/[?#]|$/);
    const [path, rest] = [url.slice(0, end), url.slice(end)];
    const base = path === '' && rest[0] !== '?' ? this.href : this.href.replace(/\?.*/s, '');
    return (path === '' ? base : joinPath(base.replaceAll(' ', '%20'), path)) + rest;
  }
}

function joinPath(base: string, path: string): string {
  if (SCHEME.test(base)) return URL.parse(path, base)?.href ?? path;
  if (/^[/\\]{2}/.test(base)) {
    return URL.parse(path, `https:${base}`)?.href.slice('https:'.length) ?? path;
  }
  if (/^[/\\]/.test(path)) return path;
  const folder = /(?:^|\/)\.\.$/.test(base) ? `${base}/` : base.slice(0, base.lastIndexOf('/') + 1);
  return folder + path;
}

/** An empty URL loads nothing. In CSS and SVG, `#id` names an element of the same page. */
function dependsOnBase({ url, kind, isInCss }: FoundUrl, { namespace }: Element): boolean {
  if (SCHEME.test(url)) return false;
  if (kind === 'navigation') return true;
  return url !== '' && (url[0] !== '#' || (namespace === 'html' && !isInCss));
}

/** As it is written in the page's first `<base>` that has one. */
export function hrefOfBase(root: Document | Fragment): string | null {
  let href: string | null = null;
  forEachElement(root, (element) => {
    if (htmlName(element) === 'base') href ??= attribute(element, 'href');
  });
  return href;
}
