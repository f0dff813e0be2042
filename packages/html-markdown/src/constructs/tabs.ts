// Markdown has no tabs, so every panel is written, below its label in bold.
import type { Element } from '@x/html-ast';
import { childNamed } from '@x/html-core/nodes';
import { tabsOf } from '@x/html-style/constructs';
import { boxWith } from '@x/html-style/screen';
import { type Construct, inMark, type Walker } from '../walker.js';
import { STRONG } from '../writing/marks.js';
import { block } from './flow.js';

/** The construct for a list of tabs, and undefined for any other element. */
export function tabsIn(element: Element, walker: Walker): Construct | undefined {
  const tabs = tabsOf(element).filter(({ panel }) => !walker.isClaimed(panel));
  if (tabs.length === 0) return undefined;
  const { screen } = walker;
  for (const { label, panel } of tabs) {
    walker.claim(label, () => {});
    // Its link would lead to the very next line.
    const link = childNamed(label, 'a');
    if (link)
      walker.claim(link, (outer, context) =>
        walker.enter(screen.revealedBox(link, outer), context),
      );
    walker.claim(panel, (outer, context) => {
      // What is entered last is written first.
      walker.enterBlock(boxWith(outer, [panel]), context);
      walker.claim(panel, () =>
        walker.construct(panel, screen.revealedBox(panel, outer), context, walker),
      );
      walker.enterBlock(screen.revealedBox(label, outer), inMark(context, STRONG));
    });
  }
  return block;
}
