import type { ChildNode, Element } from '@x/html-core/nodes';

/**
 * How a box stands among its siblings. A `float` is any block that is taken out of its line.
 * `quoted` is inline between quotation marks, which are not text but keep the spaces beside them.
 * With `contents`, an element's children stand in its place.
 */
export type Display =
  | 'contents'
  | 'inline'
  | 'quoted'
  | 'break'
  | 'word-break'
  | 'inline-block'
  | 'block'
  | 'float'
  | 'caption'
  | 'column'
  | 'row-group'
  | 'row'
  | 'cell';

/** How a box arranges its children. The `items` of a flex or grid container are each a block. */
export type Layout = 'flow' | 'items' | 'table';

/** What becomes of whitespace in text. `preserve-breaks` keeps newlines, and collapses the rest. */
export type Whitespace = 'collapse' | 'preserve' | 'preserve-breaks';

/** `math-auto` makes a lone letter italic. */
export type Transform = 'none' | 'uppercase' | 'lowercase' | 'capitalize' | 'math-auto';

/** What text inherits from the elements around it. */
export interface TextStyle {
  whitespace: Whitespace;
  transform: Transform;
}

/** An element as it is on the screen. */
export interface Box extends TextStyle {
  /** Null for the box around a document, a fragment or a text. */
  element: Element | null;
  display: Display;
  layout: Layout;
  /** Unless `visible`, its own text and picture are not seen, but a box inside it may be. */
  visibility: 'visible' | 'hidden' | 'collapse';
  /** The nodes that are laid out in it, unless their own style hides them. */
  children: readonly ChildNode[];
}

/** A box like another, with other children. A spread would give it a new shape, which slows all readers. */
export function boxWith(box: Box, children: readonly ChildNode[], layout = box.layout): Box {
  const { element, display, visibility, whitespace, transform } = box;
  return { element, display, layout, visibility, whitespace, transform, children };
}
