// Overwrites template code with what the parser passes over in its place.
import type { Span } from '@x/html-ast';
import { overlapping } from '@x/html-core/spans';
import { maskCode } from '@x/html-core/template-code';
import { scan } from '../reading/scan.js';

// Each is tried at the end of the text before some code, or at the start of the text after it.
const AFTER_TAG_OPENER = /(?<=<\/?)/y;
const IN_BARE_VALUE = /(?<==(?:[\t\n\f\r ]*|[^\t\n\f\r "'>]*))/y;
const AFTER_PART_OF_NAME = /(?<=[-:])/y;
const BEFORE_PART_OF_NAME = /[-=]/y;
const BEFORE_END_OF_TAG = /[^<>]*>/y;

/**
 * In text, code becomes a processing instruction, which stays where it is written even in a table
 * or before the doctype. In a tag it becomes spaces, or underscores where it is part of a word.
 */
export function hideCode(html: string, code: readonly Span[]): string {
  const inTags = maskCode(html, code, tagFiller(maskCode(html, code)));
  const inText: Span[] = [];
  const onText = (text: Span) => {
    for (const span of overlapping(code, text)) inText.push(span);
  };
  scan(inTags, { onText }, true);
  return maskCode(inTags, inText, textFiller);
}

export function textFiller({ start, end }: Span): string {
  return `<?${'_'.repeat(end - start - '<?>'.length)}>`;
}

/** Gives the filler for each stretch of code in turn, supposing that it is in a tag. */
function tagFiller(html: string): (span: Span) => string {
  let previousEnd = 0;
  let isInValue = false;
  return ({ start, end }) => {
    const before = html.slice(previousEnd, start);
    const follows = (pattern: RegExp) => matchesAt(pattern, before, before.length);
    previousEnd = end;
    isInValue = follows(IN_BARE_VALUE) || (isInValue && !/[\t\n\f\r "'>]/.test(before));
    if (follows(AFTER_TAG_OPENER) && matchesAt(BEFORE_END_OF_TAG, html, end)) {
      return 'x_'.padEnd(end - start);
    }
    const isInName = follows(AFTER_PART_OF_NAME) || matchesAt(BEFORE_PART_OF_NAME, html, end);
    return (isInValue || isInName ? '_' : ' ').repeat(end - start);
  };
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
