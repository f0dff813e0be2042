import { applyChanges } from '@x/html-core/spans';
import { locator } from '@x/html-tokenizer';
import { leaksFromNoscript } from './noscript.js';
import type { LoadOptions, Notice } from './types.js';
import { findXhtmlUse, saysXhtml, type XhtmlUse } from './xhtml.js';

/** How the reading of a page departs from the parser's defaults, and what to say about it. */
export interface Syntax {
  markup?: string;
  xhtml?: boolean;
  scripting?: boolean;
  notice?: Notice;
}

/** The caller's word counts first, then the server's, which is `type`, and then the page's own. */
export function chooseSyntax(text: string, type: string | undefined, options: LoadOptions): Syntax {
  if (options.xhtml ?? type === 'application/xhtml+xml') return { xhtml: true };
  const isClaimed = type !== 'text/html' && saysXhtml(text);
  const use = findXhtmlUse(text, { textOnly: !isClaimed });

  if (use !== null && isClaimed && options.xhtml !== false) {
    const message = `It says that it is XHTML, and was read as that. ${describe(use, text)}`;
    const spaces = use.idleSlashes.map((start) => ({ start, end: start + 1, text: ' ' }));
    const markup = applyChanges(text, spaces);
    return { markup, xhtml: true, notice: { code: 'read-as-xhtml', message } };
  }
  if (options.scripting !== false && leaksFromNoscript(text)) {
    const message = 'A <noscript> would swallow the page, so it was read as if scripts ran.';
    return { scripting: true, notice: { code: 'read-with-scripting', message } };
  }
  if (use === null) return {};
  const message = `${describe(use, text)} If the page is XHTML, set options.xhtml.`;
  return { notice: { code: 'looks-like-xhtml', message } };
}

function describe({ loss }: XhtmlUse, text: string): string {
  return `In HTML, ${loss.problem} (line ${locator(text)(loss.offset).line}).`;
}
