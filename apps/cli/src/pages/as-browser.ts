// For `parse` and `check`, which show what a browser does, whatever the page's author meant.
import { type Document, type Fragment, type ParseError, parse, parseFragment } from '@x/html-ast';
import type { PageOptions } from './options.js';
import type { Page, Source } from './page.js';

export function readAsBrowser(page: Page): Promise<Source> {
  return page.read({ xhtml: page.isXhtml });
}

export function parseAsBrowser(
  { text, xhtml }: Source,
  { fragment, context, scripting, limits }: PageOptions,
  onError?: (error: ParseError) => void,
): Document | Fragment {
  const options = { scripting, xhtml, onError, limits };
  return fragment ? parseFragment(text, { ...options, context }) : parse(text, options);
}
