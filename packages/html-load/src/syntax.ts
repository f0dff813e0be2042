import { applyChanges } from '@x/html-core/spans';
import { locator } from '@x/html-tokenizer';
import { withoutLeaks } from './noscript.js';
import type { LoadOptions, Notice } from './types.js';
import { type Loss, saysXhtml, surveyXhtml } from './xhtml.js';

/** How the reading of a page departs from the parser's defaults, and what to say about it. */
export interface Syntax {
  markup?: string;
  xhtml?: boolean;
  notice?: Notice;
}

/** The caller's word counts first, then the server's, which is `type`, and then the page's own. */
export function chooseSyntax(text: string, type: string | undefined, options: LoadOptions): Syntax {
  if (options.xhtml) return { xhtml: true };
  if (options.xhtml !== false && type === 'application/xhtml+xml') return asXhtml(text);
  const isClaimed = type !== 'text/html' && saysXhtml(text);
  const use = surveyXhtml(text, { textOnly: !isClaimed });

  if (use.loss && isClaimed && options.xhtml !== false) {
    const message = `It says that it is XHTML, and was read as that. ${describe(use.loss, text)}`;
    return { ...asXhtml(text, use), notice: { code: 'read-as-xhtml', message } };
  }
  const markup = options.scripting === undefined ? withoutLeaks(text) : null;
  if (markup !== null) {
    const message = 'An unclosed element in a <noscript> would swallow the page, and was skipped.';
    return { markup, notice: { code: 'skipped-in-noscript', message } };
  }
  if (!use.loss) return {};
  const message = `${describe(use.loss, text)} If the page is XHTML, set options.xhtml.`;
  return { notice: { code: 'looks-like-xhtml', message } };
}

function asXhtml(text: string, use = surveyXhtml(text, { textOnly: false })): Syntax {
  const spaces = use.idleSlashes.map((start) => ({ start, end: start + 1, text: ' ' }));
  return { markup: applyChanges(text, spaces), xhtml: true };
}

function describe(loss: Loss, text: string): string {
  return `In HTML, ${loss.problem} (line ${locator(text)(loss.offset).line}).`;
}
