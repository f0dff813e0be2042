// Overwrites template code with what the parser passes over in its place.
import type { Span } from '@x/html-ast';
import { overlapping } from '@x/html-core/spans';
import { maskCode } from '@x/html-core/template-code';
import type { Code } from '../dialects/dialect.js';
import { scan } from '../reading/scan.js';

// Each is tried at the end of the text before some code, or at the start of the text after it.
const AFTER_TAG_OPENER = /(?<=<\/?)/y;
const AFTER_EQUALS = /(?<==[\t\n\f\r ]*)/y;
const IN_BARE_VALUE = /(?<==(?:[\t\n\f\r ]*|[^\t\n\f\r "'>]*))/y;
const AFTER_PART_OF_NAME = /(?<=[-:])/y;
const BEFORE_PART_OF_NAME = /[-=]/y;
const BEFORE_END_OF_TAG = /[^<>]*>/y;

const SHORTEST_INSTRUCTION = '<?_>'.length;

/**
 * In text, code becomes a processing instruction, or spaces if it is too short for that. Both stay
 * where they are written, even in a table or before the doctype. In a tag it becomes spaces, or
 * underscores where it is part of a word.
 */
export function hideCode(html: string, code: readonly Code[]): string {
  const inTags = maskCode(html, code, tagFiller(maskCode(html, code)));
  const inText: Span[] = [];
  const onText = (text: Span) => {
    for (const span of overlapping(code, text)) inText.push(span);
  };
  scan(inTags, { onText }, true);
  return maskCode(inTags, inText, textFiller);
}

/** For a finished page, whose code is known to lie within values, texts and comments. */
export function hideInTags(html: string, code: readonly Code[]): string {
  const inValues: Span[] = [];
  const onStartTag = (tag: Span) => {
    for (const span of overlapping(code, tag)) inValues.push(span);
  };
  scan(html, { onStartTag }, false);
  return maskCode(html, inValues);
}

export function isShort({ start, end }: Span): boolean {
  return end - start < SHORTEST_INSTRUCTION;
}

export function textFiller(span: Span): string {
  const length = span.end - span.start;
  return isShort(span) ? ' '.repeat(length) : `<?${'_'.repeat(length - '<?>'.length)}>`;
}

/** Gives the filler for each stretch of code in turn, supposing that it is in a tag. */
function tagFiller(html: string): (code: Code) => string {
  let previousEnd = 0;
  let isInValue = false;
  return ({ start, end, kind }) => {
    const before = html.slice(previousEnd, start);
    const follows = (pattern: RegExp) => matchesAt(pattern, before, before.length);
    const length = end - start;
    previousEnd = end;
    // In `a={b}/>`, the braces end the value as quotes would.
    if (
      kind === 'expression' &&
      follows(AFTER_EQUALS) &&
      length > 1 &&
      !/["']/.test(html.charAt(end))
    ) {
      isInValue = false;
      return `"${'_'.repeat(length - 2)}"`;
    }
    isInValue = follows(IN_BARE_VALUE) || (isInValue && !/[\t\n\f\r "'>]/.test(before));
    if (follows(AFTER_TAG_OPENER) && matchesAt(BEFORE_END_OF_TAG, html, end)) {
      return 'x_'.padEnd(length).slice(0, length);
    }
    const isInName = follows(AFTER_PART_OF_NAME) || matchesAt(BEFORE_PART_OF_NAME, html, end);
    return (isInValue || isInName ? '_' : ' ').repeat(length);
  };
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
