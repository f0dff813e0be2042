import { attribute, isHtml } from '@x/html-core/nodes';
import { isCodeBlock } from '@x/html-style/constructs';
import { type Construct, inMark } from '../walker.js';
import { CODE, type Mark, SUPERSCRIPT } from '../writing/marks.js';
import { codeBlock } from './code-block.js';
import { plain } from './flow.js';
import { emphasisBy, undoes } from './styled.js';

/** The construct of an element that puts a mark on its content. */
export function marked(mark: Mark): Construct {
  return (element, box, context, walker) => {
    const style = attribute(element, 'style');
    const isUndone = style !== null && undoes(emphasisBy(style, walker), mark);
    plain(element, box, isUndone ? context : inMark(context, mark), walker);
  };
}

export const superscript: Construct = (element, box, context, walker) => {
  if (walker.footnotes.writeMark(element, box, context)) return;
  plain(element, box, inMark(context, SUPERSCRIPT), walker);
};

export const code: Construct = (element, box, context, walker) => {
  const isBlock =
    (box.display === 'block' && box.whitespace === 'preserve') || isCodeBlock(element, box);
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
