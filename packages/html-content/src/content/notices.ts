// Lines that are furniture by what they say.
import { textOf } from '../page/text.js';
import type { Block } from '../page/types.js';

const PAGER = /^(?:Previous|Next)(?: page)?$/;

const NOTICE_LENGTH = 200;

/** Links that have "Previous" or "Next" as a label before the title of a page. */
export function isLabelledPager(block: Block): boolean {
  const { length, linkLength, codeLength, links, pieces, level, leaves } = block;
  if (linkLength < length || pieces <= links || codeLength > 0 || level > 0) return false;
  return leaves.some(({ node }) => node.type === 'text' && PAGER.test(node.text.trim()));
}

/** "Please turn on JavaScript", in any language. */
export function asksForScripts(block: Block): boolean {
  const { box, length } = block;
  const isFallback = [box, box.parent, box.parent?.parent].some(
    (around) => around?.tagName === 'noscript',
  );
  return isFallback && length < NOTICE_LENGTH && /javascript/i.test(textOf(block));
}
