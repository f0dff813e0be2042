import type { Element } from '@x/html-ast';
import { textOf } from '../page/text.js';
import { type Block, Mark, type Page } from '../page/types.js';
import type { Reason, Selection } from './select.js';

/** Why a block of text was kept or dropped. */
export interface Decision {
  /** The innermost element of the page around the block, or null for text directly in a fragment. */
  element: Element | null;
  text: string;
  kept: boolean;
  /** From 0 to 1: how likely the model takes the block to be content. */
  score: number;
  /** What settled it. */
  reason: Reason;
  /** What was noticed about it, for people to read. The wording may change. */
  evidence: string[];
}

const PLACES: [Mark, string][] = [
  [Mark.Main, 'in the main part'],
  [Mark.Article, 'in an article'],
  [Mark.Header, 'in a header'],
  [Mark.Navigation | Mark.Menu, 'in navigation'],
  [Mark.Aside | Mark.Sidebar, 'in a sidebar'],
  [Mark.Footer, 'in a footer'],
  [Mark.Dialog, 'in a dialog'],
  [Mark.Comments, 'in comments'],
  [Mark.Thread, 'in a thread'],
  [Mark.Consent, 'in a cookie notice'],
  [Mark.Share, 'in a share bar'],
  [Mark.Related, 'in related links'],
  [Mark.Advert, 'in an advert'],
  [Mark.Signup, 'in a promotion'],
  [Mark.Byline, 'in a byline'],
  [Mark.Caption, 'in a caption'],
  [Mark.Folded, 'hidden until opened'],
];

const PROSE_LENGTH = 100;
const SHORT_LENGTH = 25;

export function* decisionsOf(
  { blocks }: Page,
  chances: Float32Array,
  { kept, reasons }: Selection,
): Iterable<Decision> {
  for (const [index, block] of blocks.entries()) {
    const around = [kept[index - 1], kept[index + 1]];
    yield {
      element: block.box.parent ? block.box.element : null,
      text: textOf(block).replace(/\s+/g, ' ').trim(),
      kept: kept[index] === 1,
      score: Math.round((chances[index] ?? 0) * 1000) / 1000,
      reason: reasons[index] ?? 'outside',
      evidence: [
        ...PLACES.filter(([marks]) => block.box.marks & marks).map(([, place]) => place),
        shapeOf(block),
        around.includes(1) ? 'next to content' : 'away from content',
      ],
    };
  }
}

function shapeOf({ level, length, linkLength, controlLength }: Block): string {
  if (linkLength > length / 2) return 'mostly links';
  if (controlLength > length / 2) return 'a button or label';
  if (level > 0) return 'a heading';
  if (length >= PROSE_LENGTH) return 'a paragraph';
  return length < SHORT_LENGTH ? 'a few words' : 'a line of text';
}
