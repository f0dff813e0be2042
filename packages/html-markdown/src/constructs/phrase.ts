import { isHtml } from '@x/html-core/nodes';
import { type Construct, inMark } from '../walker.js';
import { CODE, type Mark } from '../writing/marks.js';
import { codeBlock } from './code-block.js';
import { plain } from './flow.js';

/** The construct of an element that puts a mark on its content. */
export function marked(mark: Mark): Construct {
  return (element, box, context, walker) => {
    plain(element, box, inMark(context, mark), walker);
  };
}

export const code: Construct = (element, box, context, walker) => {
  const isBlock = box.display === 'block' && box.whitespace === 'preserve';
  if (isBlock || (element === walker.root && isHtml(element.parent, 'pre'))) {
    codeBlock(element, box, context, walker);
    return;
  }
  const inner = inMark(context, CODE);
  const [first] = box.children;
  const isPlain = box.display === 'inline' && box.visibility === 'visible';
  // Spaces can be the point of a piece of code, unless they come from the layout of the source.
  if (isPlain && box.children.length === 1 && first?.type === 'text' && isOneLine(first.text)) {
    context.line.exactText(first.text, inner.marks);
  } else {
    plain(element, box, inner, walker);
  }
};

function isOneLine(text: string): boolean {
  return text !== '' && !/[\n\r]/.test(text);
}
