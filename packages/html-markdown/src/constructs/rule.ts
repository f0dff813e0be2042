// A user's own way to write an element.
import type { Element } from '@x/html-ast';
import { BLOCKS } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { type Box, boxWith } from '@x/html-style/screen';
import { type Context, endBlock, type Walker } from '../walker.js';
import { Block } from '../writing/blocks.js';
import { Place } from '../writing/unsafe.js';

type Replacement = (content: string) => string;

/** Says whether the rule took the element. */
export function applyRule(element: Element, box: Box, context: Context, walker: Walker): boolean {
  const answer = walker.settings.rule?.(element);
  if (answer === undefined || answer === null) return false;
  if (typeof answer !== 'string' && typeof answer !== 'function') {
    throw new TypeError('options.rule must return a string, a function or undefined.');
  }
  const replace = (content: string) => {
    // Rules inside one another each get the same content again.
    walker.budget.spend(content.length);
    const markdown: unknown = typeof answer === 'string' ? answer : answer(content);
    if (typeof markdown === 'string') return markdown;
    throw new TypeError('A function that options.rule returns must return a string.');
  };
  const content = typeof answer === 'string' ? boxWith(box, []) : box;
  const isBlock = BLOCKS.has(element.tagName) || box.children.some((node) => isHtml(node, BLOCKS));
  if (isBlock) endBlock(context);
  if (isBlock && context.blocks) replaceBlock(content, replace, context, walker);
  else replaceInline(content, replace, isBlock, context, walker);
  return true;
}

function replaceBlock(box: Box, replace: Replacement, context: Context, walker: Walker): void {
  const inner = walker.newDocument(context.marks);
  walker.enterBlock(box, inner, () => {
    const markdown = replace(inner.blocks.finish()).replace(/^\n+/, '').trimEnd();
    if (markdown !== '') context.blocks?.write(Block.Apart, markdown);
  });
}

function replaceInline(
  box: Box,
  replace: Replacement,
  isBlock: boolean,
  context: Context,
  walker: Walker,
): void {
  const { line, marks, blocks } = context;
  const inner = walker.newLine(Place.Part | (line.places & Place.Cell), []);
  walker.enter(box, inner, () => {
    const { startsWithSpace, endsWithSpace } = inner.line;
    const written = replace(inner.line.finish());
    const markdown = written.trim();
    if (startsWithSpace || written.trimStart() !== written) line.space(marks);
    if (markdown !== '') line.markup(blocks ? markdown : markdown.replace(/\n+/g, '<br>'), marks);
    if (endsWithSpace || written.trimEnd() !== written) line.space(marks);
    if (isBlock) endBlock(context);
  });
}
