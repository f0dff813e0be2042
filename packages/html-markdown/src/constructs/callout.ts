// https://docs.github.com/en/get-started/writing-on-github/getting-started-with-writing-and-formatting-on-github/basic-writing-and-formatting-syntax#alerts
import type { Element } from '@x/html-ast';
import { HEADINGS } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { calloutOf } from '@x/html-style/constructs';
import { boxWith } from '@x/html-style/screen';
import { type Construct, endBlock, inList, inMark } from '../walker.js';
import { STRONG } from '../writing/marks.js';

/** The construct for an element that is a callout, and undefined for any other. */
export function calloutIn(element: Element): Construct | undefined {
  const callout = calloutOf(element);
  if (!callout) return undefined;
  const { kind, title, isTitleKind, spokenKind } = callout;
  return (_element, box, context, walker) => {
    const { blocks } = context;
    // A generator may name a callout and its wrapper alike.
    if (!blocks || blocks.isAtStartOfAlert) return walker.enterBlock(box, context);
    if (title && (isTitleKind || !isHtml(title, HEADINGS))) {
      walker.claim(title, (outer, around) => {
        if (isTitleKind) return;
        walker.enterBlock(boxWith(outer, [title]), inMark(around, STRONG));
      });
    }
    if (spokenKind) walker.claim(spokenKind, () => {});
    endBlock(context);
    blocks.openQuote(`[!${kind.toUpperCase()}]`);
    walker.enterBlock(box, inList(context, null), () => blocks.close());
  };
}
