// The URLs in the attributes of a copy.
import type { Attribute, Element } from '@x/html-ast';
import type { Span } from '@x/html-core/spans';
import { lazyUrlPlace, type UrlKind, urlPlace } from '@x/html-core/url-places';
import { cleanUrl, trimSpan, urlsIn } from '@x/html-core/url-syntax';
import { urlsInCss } from '@x/html-style/css';

export interface FoundUrl extends Span {
  /** Without escapes, or characters that the URL parser ignores. */
  url: string;
  kind: UrlKind;
  isInCss: boolean;
}

export function urlsOf(element: Element, { name, value }: Attribute): FoundUrl[] {
  const place = urlPlace(element, name) ?? lazyUrlPlace(element, name);
  if (!place) return [];
  const { kind, syntax } = place;
  if (syntax === 'css') return urlsOfCss(value);
  return Array.from(urlsIn(value, syntax), (span) => {
    const { start, end } = trimSpan(value, span);
    return { start, end, url: cleanUrl(value.slice(start, end)), kind, isInCss: false };
  });
}

export function urlsOfCss(css: string): FoundUrl[] {
  return Array.from(urlsInCss(css), ({ start, end, url, kind }) => ({
    start,
    end,
    url: cleanUrl(url),
    kind,
    isInCss: true,
  }));
}
