import type { ContentOptions } from '@x/html-content';
import { checkOptions } from '@x/html-core/guards';
import type { AllLimits } from '@x/html-core/limits';
import type { LoadOptions } from '@x/html-load';
import type { MarkdownOptions } from '@x/html-markdown';

/** Options of `extract`: its own, those of `load`, and some of `mainContent` and `toMarkdown`. */
export interface ExtractOptions
  extends Omit<LoadOptions, 'limits'>,
    Pick<ContentOptions, 'headline' | 'explain'>,
    Pick<MarkdownOptions, 'links' | 'images' | 'dataImages'> {
  /** The form of `content`. The default is `'markdown'`. HTML is sanitized. */
  as?: 'markdown' | 'text' | 'html' | undefined;
  /** Selectors for elements to leave out of the content. The metadata is still the whole page's. */
  remove?: readonly string[] | undefined;
  limits?: AllLimits;
}

const OWN = ['as', 'headline', 'remove', 'explain', 'links', 'images', 'dataImages'] as const;
/** These still mean something once a page is loaded. */
const OF_ANY_PAGE = ['url', 'limits'] as const;
const OF_READING = [
  ...(['force', 'encoding', 'contentType', 'defaultEncoding'] as const),
  ...(['context', 'xhtml', 'scripting', 'templateFor', 'onError'] as const),
];

export function checkExtractOptions(
  options: ExtractOptions,
  { isLoaded }: { isLoaded: boolean },
): void {
  checkOptions(options, [...OWN, ...OF_ANY_PAGE, ...OF_READING]);
  const { as = 'markdown', remove = [] } = options;
  if (!['markdown', 'text', 'html'].includes(as)) {
    throw new TypeError(
      `options.as must be 'markdown', 'text' or 'html', not ${JSON.stringify(as)}.`,
    );
  }
  if (!Array.isArray(remove)) {
    throw new TypeError("options.remove must be a list of selectors, such as ['.advert'].");
  }
  const late = isLoaded && OF_READING.find((name) => options[name] !== undefined);
  if (late) throw new TypeError(`The page is loaded already: pass options.${late} to load().`);
}

export function loadOptionsIn(options: ExtractOptions): LoadOptions {
  return Object.fromEntries([...OF_ANY_PAGE, ...OF_READING].map((name) => [name, options[name]]));
}
