import type { Node } from '@x/html-ast';
import { ESCAPABLE_RAW_TEXT, RAW_TEXT } from '@x/html-core/elements';
import { detached } from '@x/html-core/engine';
import { checkNode, checkOptions } from '@x/html-core/guards';
import { type LongStyles, Screen } from '@x/html-style/screen';
import { checkFlag, type TextOptions } from './options.js';
import { Reader } from './reader.js';
import { textContent } from './text-content.js';

/** Each node that is read inherits from the same ancestors, whose style may hold a whole picture. */
const longStyles: LongStyles = new WeakMap();

/**
 * The text that a reader sees: what `innerText` gives under the browser's default styles and the
 * page's `style` attributes. The node itself is read even where it or an ancestor is hidden.
 * A typeset formula is read once, and the parts of a streamed page are in their places.
 */
export function readableText(node: Node, options: TextOptions | undefined): string;
/** The same with the default options, in a form that can be passed to `map`. */
export function readableText(node: Node): string;
export function readableText(node: Node, given: TextOptions | number = {}): string {
  checkNode(node);
  // `map` passes an index.
  const options = typeof given === 'number' ? {} : given;
  checkOptions(options, ['includeHidden', 'alt']);
  const { includeHidden = false, alt = false } = options;
  checkFlag('includeHidden', includeHidden);
  checkFlag('alt', alt);
  if (node.type === 'element' && holdsSource(node.tagName)) return textContent(node);
  const screen = new Screen(node, { includeHidden, longStyles });
  return detached(new Reader(screen, alt).read(screen.rootBox(node)));
}

/** Such text is given as it is written, when its element is the one that is asked for. */
function holdsSource(tagName: string): boolean {
  return RAW_TEXT.has(tagName) || ESCAPABLE_RAW_TEXT.has(tagName);
}
