// Images on lines of their own have no words to be scored by, so they follow the text around them.
import { Totals } from '../page/totals.js';
import { type Block, type Box, Mark, type Media, type Page } from '../page/types.js';
import { DOUBTFUL } from './evidence.js';

/** How many blocks, such as a byline, may stand between a lead image and the text. */
const LEAD_REACH = 6;

export function selectMedia({ boxes, blocks, media, headline }: Page, kept: Uint8Array): Media[] {
  const [text, content] = [new Totals(blocks.length), new Totals(blocks.length)];
  for (let index = 0; index < blocks.length; index++) {
    const { length, box } = blocks[index] as Block;
    const counted = box.marks & (Mark.Caption | Mark.Figure) && !kept[index] ? 0 : length;
    text.add(counted);
    content.add(kept[index] ? counted : 0);
  }
  // For each box, the nearest one with text of its own.
  const hosts: (Box | undefined)[] = [];
  for (const box of boxes) hosts.push(text.in(box) > 0 ? box : hosts[box.parent?.index ?? -1]);

  const firstKept = kept.indexOf(1, headline !== -1 && kept[headline] ? headline + 1 : 0);
  const usual = blocks[firstKept]?.box.marks ?? 0;
  return media.filter(({ leaves, before }) => {
    const embed = leaves.find(({ node }) => node.type === 'element' && node.tagName !== 'br');
    if (embed?.node.type !== 'element') return false;
    const { box, node } = embed;
    const host = hosts[box.index];
    // A note in an <aside> may have a picture, once the note is kept.
    const expected = host && content.in(host) > 0 ? usual | host.marks : usual;
    if (box.marks & DOUBTFUL & ~expected) return false;
    const isBetween = kept[before - 1] === 1 && kept[before] === 1;
    if (isBetween || node.tagName === 'hr') return isBetween;
    // A page without text may still be about a picture.
    if (!host) return !(box.marks & Mark.Header);
    const followsHeadline = headline !== -1 && before > headline;
    if (
      followsHeadline &&
      before <= firstKept &&
      firstKept - before <= LEAD_REACH &&
      box.marks & Mark.Figure
    )
      return true;
    if (box.marks & Mark.Header & ~usual) return false;
    const isNear = content.between(before - 3, before + 3) > 0;
    return isNear && content.in(host) > text.in(host) / 2;
  });
}
