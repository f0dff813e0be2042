import type { Element, Node, Span, Text } from '@x/html-ast';
import type { BlockWriter } from '../writing/blocks.js';
import type { Recorder, Run, WrittenBlock } from '../writing/record.js';
import { fragmentOf } from './anchors.js';
import { cover, emptySpan } from './spans.js';

/** A block that holds no others, with the span of its content. */
export interface Leaf extends WrittenBlock, Span {
  runs: readonly Run[];
  /** The nodes that its content starts and ends in. */
  first: Node;
  last: Node;
  /** For a listing, the texts that its code is from. */
  texts: readonly Text[];
}

const NONE: readonly never[] = [];

/** Keeps the blocks of one conversion, and where in the page they are from. */
export class Recording implements Recorder {
  source: Node;
  /** The elements that a `#fragment` can name. */
  readonly targets: Element[] = [];
  private readonly documents = new Map<BlockWriter, Leaf[]>();
  private texts: Text[] = [];

  constructor(root: Node) {
    this.source = root;
  }

  visit(node: Node, isInCode: boolean): void {
    this.source = node;
    if (node.type === 'text' && isInCode) this.texts.push(node);
    if (node.type !== 'element') return;
    if (!isInCode && this.texts.length > 0) this.texts = [];
    if (fragmentOf(node) !== null) this.targets.push(node);
  }

  include({ end }: Node): void {
    // With no text, no word is looked for in it, and each gets the whole span.
    if (this.source.type === 'text') this.source = { ...this.source, text: '', end };
  }

  block(writer: BlockWriter, { kind, markdown, container, content }: WrittenBlock): void {
    const runs = runsOf(content);
    const texts = content?.type === 'code' ? this.texts : NONE;
    const span = emptySpan();
    for (const { source } of runs) cover(span, source);
    for (const text of texts) cover(span, text);
    const isParagraph = content?.type === 'paragraph';
    if (!isParagraph) cover(span, this.source);
    const first = (isParagraph && runs[0]?.source) || this.source;
    const last = (isParagraph && runs.at(-1)?.source) || this.source;
    const { start, end } = span;
    const leaf = { kind, markdown, container, content, runs, first, last, texts, start, end };
    const leaves = this.documents.get(writer);
    if (leaves) leaves.push(leaf);
    else this.documents.set(writer, [leaf]);
  }

  leavesOf(writer: BlockWriter | null | undefined): Leaf[] {
    return (writer && this.documents.get(writer)) ?? [];
  }
}

function runsOf(content: WrittenBlock['content']): readonly Run[] {
  if (content === undefined || content.type === 'code') return NONE;
  if (content.type !== 'table') return content.runs;
  const runs: Run[] = [];
  for (const row of content.rows)
    for (const cell of row) for (const run of cell.runs) runs.push(run);
  return runs;
}
