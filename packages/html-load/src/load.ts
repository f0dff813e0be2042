import { parse, parseFragment } from '@x/html-ast';
import { readSource } from './source.js';
import type { LoadedPage, LoadOptions } from './types.js';

/**
 * Decodes and parses a page as what it is: in an encoding that it may not name, as XHTML if it says
 * so, and as a fragment if it is table rows. What is not HTML throws a `NotHtmlError`.
 */
export function load(
  input: string | Uint8Array | ArrayBuffer,
  options: LoadOptions = {},
): LoadedPage {
  const { text, markup, xhtml, scripting, context, ...page } = readSource(input, options);
  const { templateFor, onError, limits } = options;
  const parsing = { xhtml, scripting, templateFor, onError, limits };
  const document =
    context === undefined ? parse(markup, parsing) : parseFragment(markup, { ...parsing, context });
  document.source = text;
  return { document, ...page };
}
