import type { Node, Span } from '@x/html-ast';
import type { Run } from '../writing/record.js';

/** The boundaries inside a block, from the largest to the smallest. */
export const enum Grain {
  /** The rows of a table, or the lines of a listing or a paragraph. */
  Line,
  Cell,
  Sentence,
  Space,
  /** Also where no space parts the words, as in Chinese or in a path. */
  Word,
  Character,
  CodePoint,
}

/** Knows where one block can be cut, and writes any stretch of it as a block of the same kind. */
export interface Cutter {
  /** Offsets go from 0 to this. */
  readonly size: number;
  /** Where the content is that each piece repeats. */
  readonly repeated?: Span;
  /** The boundaries between two offsets, in order. */
  cuts(from: number, to: number, grain: Grain): number[];
  write(from: number, to: number, isBare: boolean): string;
  locate(from: number, to: number): Location;
  runsIn(from: number, to: number): Run[];
  /** Lets the links of a stretch be cut, each piece a link. Says whether that changes anything. */
  openLinks(from: number, to: number): boolean;
  /** Makes text of the links, images and formulas of a stretch. Says whether there were any. */
  simplify(from: number, to: number): boolean;
}

/** A span of the source, and the node that the content starts in. */
export interface Location extends Span {
  node: Node | undefined;
}
