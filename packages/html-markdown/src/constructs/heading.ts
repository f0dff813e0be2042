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
    const signs = '#'.repeat(Number(element.tagName.charAt(1)));
    const text = inner.line.finish();
    if (text !== '') blocks.write(Block.Delimited, `${signs} ${text}`);
    else if (isMeantEmpty(element)) blocks.write(Block.Delimited, signs);
  });
};
