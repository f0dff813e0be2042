import type { Span, Text } from '@x/html-ast';
import { type Cutter, Grain, type Location } from './cutter.js';
import type { Leaf } from './recording.js';
import { boundaries } from './segments.js';
import { cover, emptySpan, spanInText, within } from './spans.js';

/** Cuts a listing, or Markdown that a user's rule wrote, of which only the lines are known. */
export class CodeCutter implements Cutter {
  readonly size: number;
  private readonly leaf: Leaf;
  private readonly code: string;
  private words: (Span & { source: Span; node: Text })[] | undefined;

  constructor(leaf: Leaf) {
    this.leaf = leaf;
    this.code = leaf.content?.type === 'code' ? leaf.content.code : leaf.markdown;
    this.size = this.code.length;
  }

  cuts(from: number, to: number, grain: Grain): number[] {
    if (grain === Grain.Sentence) return [];
    return boundaries(this.code, from, to, grain).filter(
      (cut) => grain === Grain.Line || this.code[cut] !== '\n',
    );
  }

  write(from: number, to: number): string {
    const { content } = this.leaf;
    const code = this.code.slice(from, to);
    if (content?.type !== 'code') return code.trim();
    return content.fence(code.endsWith('\n') ? code : `${code}\n`);
  }

  locate(from: number, to: number): Location {
    this.words ??= this.findWords();
    const words = within(this.words, from, to);
    const span = emptySpan();
    for (const { source } of words) cover(span, source);
    if (words.length === 0) cover(span, this.leaf);
    return { ...span, node: words[0]?.node };
  }

  runsIn = () => [];
  openLinks = () => false;
  simplify = () => false;

  /** The code is that of its texts, apart from whitespace. */
  private findWords() {
    const words = [];
    let end = 0;
    for (const node of this.leaf.texts) {
      for (const { 0: word, index } of node.text.matchAll(/\S{1,40}/g)) {
        const start = this.code.indexOf(word, end);
        if (start === -1) return [];
        end = start + word.length;
        words.push({ start, end, source: spanInText(node, index, index + word.length), node });
      }
    }
    return words;
  }
}
