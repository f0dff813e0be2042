// The first step of `--out-dir`, which needs only one page and may run in a worker thread.
import { dirname, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { headingSlugs, toMarkdown } from '@x/html-markdown';
import type { Input } from '../input/inputs.js';
import type { MarkdownSource } from '../pages/markdown-source.js';
import { wantedPath } from './paths.js';

/** A page as Markdown, whose links wait to be told where the other pages are. */
export interface Converted {
  name: string;
  /** The path that it should have in the folder. */
  path: string;
  /** Its URL, which is a `file:` one if no other is known. */
  url: string;
  /** Whether it is a file, which is the same whatever query a link adds. */
  isFile: boolean;
  /** The slug of a heading for each fragment. */
  slugs: [string, string][];
  /** Where a URL may lead to a page, it is written as `{mark}{index}:{URL}{mark}`. */
  markdown: string;
  mark: string;
  /** Those URLs, made absolute. */
  links: string[];
}

export function convertForSite(
  { part, options, base }: MarkdownSource,
  input: Input,
  siteUrl: string | undefined,
): Converted {
  const file = pathToFileURL(input.name);
  const url = new URL(input.url ?? file);
  const root = pathToFileURL(resolve(input.folder ?? dirname(input.name)) + sep);
  const resolveInSite = (written: string, against: URL): URL | null => {
    if (against.protocol !== 'file:') return URL.parse(written, against.href);
    if (/^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(written)) return null;
    // Without a URL, the folder is taken for the root of its site.
    return /^[/\\]/.test(written)
      ? URL.parse(`.${written}`, root.href)
      : URL.parse(written, against.href);
  };
  const against = (base !== null && resolveInSite(base, url)) || url;
  const host = URL.parse(siteUrl ?? '')?.host;

  const mark = crypto.randomUUID();
  const links: string[] = [];
  const rewriteUrl = (written: string) => {
    const target = resolveInSite(written, against);
    const isWeb = /^https?:$/.test(target?.protocol ?? '');
    const mayBePage =
      target?.protocol === 'file:' || (isWeb && (input.record || target?.host === host));
    return target && mayBePage
      ? `${mark}${links.push(target.href) - 1}:${written}${mark}`
      : written;
  };
  return {
    name: input.record?.place ?? input.name,
    path: wantedPath(input),
    url: url.href,
    isFile: !input.record,
    slugs: [...headingSlugs(part, options)],
    markdown: toMarkdown(part, { ...options, rewriteUrl }),
    mark,
    links,
  };
}
