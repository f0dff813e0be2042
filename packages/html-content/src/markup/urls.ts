import { cleanUrl } from '@x/html-core/url-syntax';

/** The `url` option of a public function, once it is sure to be absolute. */
export function checkUrl(option: string | URL | undefined): string | undefined {
  const url = option === undefined ? undefined : String(option);
  if (url === undefined || URL.canParse(url)) return url;
  throw new TypeError(`Pass the url as an absolute URL, not ${JSON.stringify(url)}.`);
}

export function absolute(value: string, base: string | undefined): string | null {
  return URL.canParse(value, base) ? new URL(value, base).href : null;
}

/** What relative URLs are resolved against, given the `href` of `<base>` and the page's own URL. */
export function baseOf(href: string | null, url: string | undefined): string | undefined {
  const base = href === null ? null : absolute(href, url);
  return base === null || runsScript(base) ? url : base;
}

/** Absolute if it can be made so, and otherwise as written. One that runs a script is none. */
export function safeUrl(value: string | undefined, base: string | undefined): string | null {
  const written = value?.trim();
  if (!written || runsScript(cleanUrl(written))) return null;
  return absolute(written, base) ?? written;
}

/** The first value that is a `safeUrl`. */
export function firstUrl(values: (string | undefined)[], base: string | undefined): string | null {
  for (const value of values) {
    const url = safeUrl(value, base);
    if (url) return url;
  }
  return null;
}

function runsScript(url: string): boolean {
  return /^(?:javascript|vbscript|data):/i.test(url);
}
