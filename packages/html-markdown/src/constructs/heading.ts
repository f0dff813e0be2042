import { type Construct, endBlock } from '../walker.js';
import { Block } from '../writing/blocks.js';
import { Place } from '../writing/unsafe.js';
import { isMeantEmpty } from './flow.js';

export const heading: Construct = (element, box, context, walker) => {
  const { blocks, marks } = context;
  if (!blocks) return walker.enterBlock(box, context);
  endBlock(context);
  const inner = walker.newLine(Place.Heading, marks);
  walker.enter(box, inner, () => {
    const level = Number(element.tagName.charAt(1));
    const signs = '#'.repeat(level);
    const text = inner.line.finish();
    const content = { type: 'heading', runs: inner.line.finishedRuns, level, element } as const;
    if (text !== '') blocks.write(Block.Delimited, `${signs} ${text}`, content);
    else if (isMeantEmpty(element)) blocks.write(Block.Delimited, signs);
  });
};
