import type { Element } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { childNamed, hasAttribute } from '@x/html-core/nodes';
import {
  followsCodeLine,
  isCodeHeader,
  isCodeLine,
  isGutter,
  languageOf,
} from '@x/html-style/constructs';
import type { Box } from '@x/html-style/screen';
import { type Construct, type Context, endBlock, inListing, type Walker } from '../walker.js';
import { Block } from '../writing/blocks.js';
import { backtickRuns, escapeLiteral } from '../writing/escape.js';
import { Listing } from '../writing/listing.js';
import { CODE, withMark } from '../writing/marks.js';
import { isMeantEmpty } from './flow.js';

export const codeBlock: Construct = (element, box, context, walker) => {
  endBlock(context);
  const listing = new Listing();
  walker.enter(box, inListing(context, listing), () => {
    const code = listing.finish();
    if (isBlank(code) && !isPlainCode(element)) return;
    if (!context.blocks) return writeAsSpans(code, context);
    const language = languageOf(element);
    const fenced = (lines: string) => fence(lines, language);
    context.blocks.write(Block.Delimited, fenced(code), { type: 'code', code, fence: fenced });
  });
};

/** Whether a block holds nothing but its text, so that it is meant to be there even if blank. */
function isPlainCode(element: Element): boolean {
  const code = childNamed(element, 'code');
  return isMeantEmpty(code ? { ...code, attributes: element.attributes } : element);
}

/** https://spec.commonmark.org/0.31.2/#fenced-code-blocks */
export function fence(code: string, language: string): string {
  const backticks = '`'.repeat(Math.max(2, ...backtickRuns(code)) + 1);
  return `${backticks}${escapeLiteral(language)}\n${code}${backticks}`;
}

/** On one line, as in a table's cell, each line of the code is a span of its own. */
function writeAsSpans(code: string, context: Context): void {
  const marks = withMark(context.marks, CODE);
  for (const line of code.split('\n')) {
    if (line.trim() !== '') context.line.exactText(line, marks);
    endBlock(context);
  }
}

/** An element in a code block, of which only the text and its lines count. */
export const partOfCode: Construct = (element, box, context, walker) => {
  const listing = context.listing as Listing;
  const { display } = box;
  const isControl =
    element.tagName === 'button' ||
    element.tagName === 'select' ||
    (element.tagName === 'a' && hasAttribute(element, 'download'));
  if (isControl || element.namespace === 'svg' || isGutter(element)) return;
  if (element.tagName === 'div' && listing.isEmpty && isCodeHeader(element)) return;
  if (isCodeLine(element)) listing.startLine(followsCodeLine(element));
  if (display === 'break') {
    listing.break();
  } else if (display === 'row' || (display === 'block' && !isWordOfLine(element, walker))) {
    listing.endLine();
    walker.enter(box, context, () => listing.endLine());
  } else {
    walker.enter(box, context);
  }
};

/** In a line that is a flex container, each token is a block. */
function isWordOfLine(element: Element, { outerBox }: Walker): boolean {
  return element.tagName === 'span' && outerBox?.layout === 'items' && !isWholeListing(outerBox);
}

function isWholeListing({ element }: Box): boolean {
  return element?.tagName === 'pre' || element?.tagName === 'code';
}
