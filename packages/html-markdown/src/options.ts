import type { Element } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { checkLimit } from '@x/html-core/limits';
import { cleanUrl } from '@x/html-core/url-syntax';
import type { FrontMatter } from './front-matter.js';

/**
 * Your own way to write an element. Return its Markdown, or a function that makes that from the
 * Markdown of its content. Return nothing to have the element written as usual.
 */
export type Rule = (element: Element) => string | ((content: string) => string) | null | undefined;

/** Options of `toMarkdown`. */
export interface MarkdownOptions {
  /** Asked about each element that is shown, from the outside in. */
  rule?: Rule;
  /** With `'text'`, a link is only its text. The default is `'inline'`. */
  links?: 'inline' | 'text';
  /** With `'alt'`, an image is only its alt text. The default is `'inline'`. */
  images?: 'inline' | 'alt';
  /** Gives the URL to write for that of a link, an image or embedded media. */
  rewriteUrl?: (url: string) => string;
  /** Keep images with a `data:` URL. By default they become their alt text. */
  dataImages?: boolean;
  /** Fields to write as YAML above the Markdown. Those without a value are left out. */
  frontMatter?: FrontMatter;
  limits?: {
    /** The most rows times columns of one table. The default is 2,500,000. */
    maxCells?: number;
    /** The most characters of indentation, empty cells and links written again. The default is 64 Mi. */
    maxRepeatedLength?: number;
  };
}

export const MARKDOWN_OPTIONS = [
  'rule',
  'links',
  'images',
  'rewriteUrl',
  'dataImages',
  'frontMatter',
  'limits',
] as const;

/** The options, checked and with their defaults. */
export type Settings = ReturnType<typeof settingsOf>;

export function settingsOf(options: MarkdownOptions) {
  checkOptions(options, MARKDOWN_OPTIONS);
  const {
    rule,
    links = 'inline',
    images = 'inline',
    rewriteUrl,
    dataImages = false,
    frontMatter = {},
    limits,
  } = options;
  if (rule !== undefined && typeof rule !== 'function') {
    throw new TypeError('options.rule must be a function that takes an element.');
  }
  if (links !== 'inline' && links !== 'text') {
    throw new TypeError("options.links must be 'inline' or 'text'.");
  }
  if (images !== 'inline' && images !== 'alt') {
    throw new TypeError("options.images must be 'inline' or 'alt'.");
  }
  if (rewriteUrl !== undefined && typeof rewriteUrl !== 'function') {
    throw new TypeError('options.rewriteUrl must be a function that takes a URL.');
  }
  if (typeof dataImages !== 'boolean') {
    throw new TypeError('options.dataImages must be true or false.');
  }
  if (typeof frontMatter !== 'object' || frontMatter === null || Array.isArray(frontMatter)) {
    throw new TypeError("options.frontMatter must be an object, such as { title: 'Tea' }.");
  }
  return {
    rule,
    links,
    images,
    urlFor: (url: string) => (rewriteUrl ? checkUrl(rewriteUrl(url)) : url),
    dataImages,
    frontMatter,
    maxCells: checkLimit('maxCells', limits?.maxCells ?? 2_500_000),
    maxRepeatedLength: checkLimit(
      'maxRepeatedLength',
      limits?.maxRepeatedLength ?? 64 * 1024 * 1024,
    ),
  };
}

function checkUrl(url: unknown): string {
  if (typeof url === 'string') return cleanUrl(url);
  throw new TypeError('options.rewriteUrl must return a string.');
}
