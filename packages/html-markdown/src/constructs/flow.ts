// Elements that have no markup of their own, but decide what stays together and what is apart.
import type { Element } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import { isCodeHeader } from '@x/html-style/constructs';
import type { Box } from '@x/html-style/screen';
import { breakLine, type Construct, type Context, endBlock, type Walker } from '../walker.js';
import { Block } from '../writing/blocks.js';

export const block: Construct = (_element, box, context, walker) => {
  walker.enterBlock(box, context);
};

/** Writes the content, as far from its neighbours as the element's `display` has it. */
export const plain: Construct = (element, box, context, walker) => {
  const { display } = box;
  if (display === 'block' || display === 'float') {
    if (BLOCKS.has(element.tagName) || isOnItsOwnLine(box, walker)) walker.enterBlock(box, context);
    else if (isDropCap(box)) walker.enter(box, context);
    else enterSpaced(box, context, walker);
  } else if (display === 'cell') {
    if (context.blocks) walker.enterBlock(box, context);
    else enterSpaced(box, context, walker);
  } else if (display === 'row' || display === 'row-group' || display === 'caption') {
    walker.enterBlock(box, context);
  } else if (display !== 'inline' && BLOCKS.has(element.tagName)) {
    enterSpaced(box, context, walker);
  } else {
    walker.enter(box, context);
  }
};

/** Unlike the floats, and the items of a flex or grid container, which stand side by side. */
function isOnItsOwnLine({ display }: Box, walker: Walker): boolean {
  return display === 'block' && walker.outerBox?.layout !== 'items';
}

/** A large first letter floats, but is part of its word. */
function isDropCap({ display, children }: Box): boolean {
  const [first] = children;
  const isLetter = first?.type === 'text' && /^\p{P}?\p{L}$/u.test(first.text);
  return display === 'float' && children.length === 1 && isLetter;
}

function enterSpaced(box: Box, context: Context, walker: Walker): void {
  const { line, marks } = context;
  line.space(marks);
  walker.enter(box, context, () => line.space(marks));
}

/** Its label is kept, since the questions of many a page are buttons that show their answers. */
export const button: Construct = (element, box, context, walker) => {
  if (!isCodeHeader(element)) enterSpaced(box, context, walker);
};

/** The options of a menu and the labels in a drawing are not prose. */
export const leftOut: Construct = (_element, _box, { line }) => {
  line.endWord();
};

export const lineBreak: Construct = (_element, _box, context) => {
  breakLine(context);
};

export const thematicBreak: Construct = (_element, box, context) => {
  endBlock(context);
  const { blocks } = context;
  if (box.visibility !== 'visible') return;
  // Elsewhere, dashes could start front matter, underline a paragraph or join a bullet.
  blocks?.write(Block.Delimited, blocks.isBetweenBlocks ? '---' : '***');
};

/**
 * Whether an element is empty because its author wrote it so, and is kept for that. Others are
 * decoration, wait for a script to fill them, or held only what is left out.
 */
export function isMeantEmpty({ attributes, children }: Element): boolean {
  if (attributes.length > 0) return false;
  return children.every((child) => child.type === 'text' && isBlank(child.text));
}
