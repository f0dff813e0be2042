// What the writers tell `toChunks` as they go, so that it can write any part of a block again.
import type { Element, Node } from '@x/html-ast';
import type { Block, BlockWriter, Container } from './blocks.js';
import type { Mark } from './marks.js';

export const enum RunKind {
  Text,
  /** A footnote's mark, or what a user's rule wrote. */
  Markup,
  Formula,
  /** An image, or a link without text. */
  Label,
}

/** One bit of content of a paragraph, heading or cell. */
export interface Run {
  kind: RunKind;
  text: string;
  /** For a label, the Markdown on both sides of its text. */
  brackets: [open: string, close: string] | null;
  marks: readonly Mark[];
  /** The spaces and line breaks before it, and how many of its marks cover those too. */
  gap: string;
  breaks: number;
  covering: number;
  source: Node;
}

export function isFootnoteMark({ kind, text }: Run): boolean {
  return kind === RunKind.Markup && text.startsWith('[^');
}

/** The runs of a table's cell, in its column. */
export interface CellContent {
  column: number;
  runs: readonly Run[];
}

/** What a block was written from. */
export type Content =
  | { type: 'paragraph'; runs: readonly Run[] }
  | { type: 'heading'; runs: readonly Run[]; level: number; element: Element }
  | { type: 'code'; code: string; fence: (code: string) => string }
  /** The first row is the header. */
  | { type: 'table'; width: number; rows: CellContent[][] };

export interface Recorder {
  /** The node that is being written. */
  source: Node;
  /** Told of each node that is shown, before it is written. */
  visit(node: Node, isInCode: boolean): void;
  /** Told of each node that is written along with the latest one. */
  include(node: Node): void;
  block(writer: BlockWriter, block: WrittenBlock): void;
}

export interface WrittenBlock {
  kind: Block;
  /** Without the signs of the quotes and items around it. */
  markdown: string;
  container: Container;
  content: Content | undefined;
}
