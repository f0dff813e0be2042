import { type Construct, endBlock, inList } from '../walker.js';
import { Block } from '../writing/blocks.js';
import { isMeantEmpty } from './flow.js';

export const quote: Construct = (element, box, context, walker) => {
  const { blocks } = context;
  if (!blocks) return walker.enterBlock(box, context);
  endBlock(context);
  blocks.openQuote();
  walker.enterBlock(box, inList(context, null), () => {
    if (isMeantEmpty(element)) blocks.write(Block.Nothing, '');
    blocks.close();
  });
};
