// What one element does to hide itself, for a caller that does not lay out the tree.
import { attribute, type Element, keyword } from '@x/html-core/nodes';
import { isHiddenByDefault } from './default-styles.js';
import { type InlineStyle, inlineStyleOf, NO_STYLE } from './inline-style.js';
import { isHidden } from './screen.js';

/** Nothing in an element that is `gone` can show. In an `invisible` one, what is `visible` does. */
export type Hiding = 'gone' | 'invisible' | 'visible' | null;

/** The styles that have been read, by their text. Start with an empty map. */
export type KnownStyles = Map<string, InlineStyle>;

/** Few styles have one of these, and the rest need no parsing. */
const MAY_HIDE = /display\s*:\s*none|visibility|\\|\/\*/i;

/** Going by its attributes alone. Null if they leave that to the elements around it. */
export function hidingOf(element: Element, known?: KnownStyles): Hiding {
  const isHtml = element.namespace === 'html';
  const text = attribute(element, 'style') ?? '';
  const matters = MAY_HIDE.test(text) || (isHtml && isHiddenByDefault(element));
  const style = matters ? inlineStyleOf(element, known) : NO_STYLE;
  if (isHidden(element, style)) return 'gone';
  if (style.hidesContent ?? (isHtml && keyword(element, 'hidden') === 'until-found')) return 'gone';
  const own = style.visibility ?? (element.namespace === 'svg' && keyword(element, 'visibility'));
  if (own === 'hidden' || own === 'collapse') return 'invisible';
  return own === 'visible' ? own : null;
}
