// Puts the caller's URL in place of that of each image.
import type { Span } from '@x/html-ast';
import type { UrlPlace } from '@x/html-core/url-places';
import { cleanUrl, urlsIn } from '@x/html-core/url-syntax';
import { escapeCssUrl, urlsInCss } from '@x/html-style/css';

/** Returns the URL to load an image from, or null to block it. */
export type ImageUrl = (url: string) => string | null;

/** The new value of an attribute that holds images. Null if it has to go. */
export function withImageUrls(
  value: string,
  { syntax }: UrlPlace,
  imageUrl: ImageUrl,
): string | null {
  if (syntax === 'css') {
    // An empty URL loads nothing, and the rest of the style stays valid.
    const found = [...urlsInCss(value)].filter(({ url }) => !url.startsWith('#'));
    return splice(value, found, ({ url }) => escapeCssUrl(ask(imageUrl, url) ?? ''));
  }
  return splice(value, urlsIn(value, syntax), ({ start, end }) => {
    const url = ask(imageUrl, cleanUrl(value.slice(start, end)));
    return url === null || syntax === 'url' ? url : url.replace(/\s|,$/g, encodeURIComponent);
  });
}

function ask(imageUrl: ImageUrl, url: string): string | null {
  if (url === '') return url;
  const answer: unknown = imageUrl(url);
  if (answer === null) return null;
  if (typeof answer !== 'string') {
    throw new TypeError('imageUrl must return a URL as a string, or null to block the image.');
  }
  return /^javascript:/i.test(cleanUrl(answer)) ? null : answer;
}

function splice<Part extends Span>(
  text: string,
  parts: Iterable<Part>,
  replace: (part: Part) => string | null,
): string | null {
  let result = '';
  let copied = 0;
  for (const part of parts) {
    const replacement = replace(part);
    if (replacement === null) return null;
    result += text.slice(copied, part.start) + replacement;
    copied = part.end;
  }
  return result + text.slice(copied);
}
