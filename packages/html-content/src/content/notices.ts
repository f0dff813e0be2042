// Lines that are furniture by what they say.
import { textOf } from '../page/text.js';
import { type Block, Mark, Target } from '../page/types.js';

const PAGER = /^(?:Previous|Next)(?: page)?$/;

const SKIP = /^\s*(?:skip|jump) (?:to|past) /i;

const NOTICE_LENGTH = 200;

export function isNotice(block: Block): boolean {
  return isLabelledPager(block) || isSkipLink(block) || asksForScripts(block);
}

/** "Skip to content" is there for the keyboard. */
function isSkipLink(block: Block): boolean {
  const { length, linkLength, target, box } = block;
  const isLink = linkLength === length && target === Target.SamePage;
  return isLink && !(box.marks & (Mark.Item | Mark.Heading)) && SKIP.test(textOf(block));
}

/** Links that have "Previous" or "Next" as a label before the title of a page. */
function isLabelledPager(block: Block): boolean {
  const { length, linkLength, codeLength, links, pieces, level, target, leaves } = block;
  if (
    target === Target.SamePage ||
    linkLength < length ||
    pieces <= links ||
    codeLength > 0 ||
    level > 0
  )
    return false;
  return leaves.some(({ node }) => node.type === 'text' && PAGER.test(node.text.trim()));
}

/** "Please turn on JavaScript", in any language. */
function asksForScripts(block: Block): boolean {
  const { box, length } = block;
  const isFallback = [box, box.parent, box.parent?.parent].some(
    (around) => around?.tagName === 'noscript',
  );
  return isFallback && length < NOTICE_LENGTH && /javascript/i.test(textOf(block));
}
