import type { Node, Span } from '@x/html-ast';
import { Budget } from '../writing/budget.js';
import { InlineWriter } from '../writing/inline.js';
import { CODE, type Mark, withMark } from '../writing/marks.js';
import { isFootnoteMark, type Run, RunKind } from '../writing/record.js';
import type { Place } from '../writing/unsafe.js';
import { type Cutter, Grain, type Location } from './cutter.js';
import { boundaries } from './segments.js';
import { countBefore, cover, emptySpan, spanInText, within } from './spans.js';

/** A run, and where its text is in that of the block. */
interface Placed extends Span {
  run: Run;
  /** The link that keeps it in one piece. */
  link: Mark | undefined;
}

/** Stands for an image without alt text. */
const OBJECT = '\ufffc';

/**
 * Cuts a paragraph, a heading or a cell. A stretch is written anew from its runs, so that emphasis
 * is closed and opened again, and the start of each piece is escaped as the start of a line.
 */
export class ProseCutter implements Cutter {
  readonly size: number;
  private readonly placed: Placed[] = [];
  private readonly text: string;
  private readonly place: Place;
  private readonly prefix: string;
  private words: (Span & { source: Span; node: Node })[] | undefined;

  constructor(runs: readonly Run[], place: Place, prefix = '') {
    let text = '';
    for (const run of runs) {
      text += run.breaks > 0 ? '\n' : run.gap;
      const start = text.length;
      // As closing brackets, a footnote's mark stays with the sentence that it follows.
      text += isFootnoteMark(run) ? ')'.repeat(run.text.length) : run.text || OBJECT;
      this.placed.push({ run, start, end: text.length, link: run.marks.find(({ link }) => link) });
    }
    this.text = text;
    this.size = text.length;
    this.place = place;
    this.prefix = prefix;
  }

  cuts(from: number, to: number, grain: Grain): number[] {
    return boundaries(this.text, from, to, grain).filter((cut) => this.canCut(cut, grain));
  }

  write(from: number, to: number, _isBare: boolean, place = this.place): string {
    const line = new InlineWriter(place, new Budget(Number.POSITIVE_INFINITY), null);
    for (const { run, start } of within(this.placed, from, to)) {
      const { kind, text, marks, brackets } = run;
      const outer = marks.slice(0, run.covering);
      for (let count = 0; count < run.breaks; count++) line.break(outer);
      if (start > from) line.text(run.gap, outer);
      if (brackets) line.labelled(brackets[0], text, brackets[1], marks);
      else if (kind === RunKind.Formula) line.formula(text, marks);
      else if (kind === RunKind.Markup) line.markup(text, marks);
      else {
        const part = text.slice(Math.max(from - start, 0), to - start);
        if (marks.includes(CODE) && part === text && text !== '') line.exactText(part, marks);
        else line.text(part, marks);
      }
    }
    const markdown = line.finish();
    return markdown && this.prefix + markdown;
  }

  locate(from: number, to: number): Location {
    this.words ??= this.findWords();
    const span = emptySpan();
    const words = within(this.words, from, to);
    for (const { source } of words) cover(span, source);
    return { ...span, node: words[0]?.node };
  }

  runsIn(from: number, to: number): Run[] {
    return within(this.placed, from, to).map(({ run }) => run);
  }

  openLinks(from: number, to: number): boolean {
    const linked = within(this.placed, from, to).filter(({ link }) => link);
    for (const placed of linked) placed.link = undefined;
    return linked.length > 0;
  }

  simplify(from: number, to: number): boolean {
    const complex = within(this.placed, from, to).filter(
      ({ run }) => run.kind !== RunKind.Text || run.marks.some(({ link }) => link),
    );
    for (const placed of complex) {
      const { run } = placed;
      const unlinked = run.marks.filter(({ link }) => !link);
      const marks = run.kind === RunKind.Formula ? withMark(unlinked, CODE) : unlinked;
      placed.run = { ...run, kind: RunKind.Text, brackets: null, marks };
      placed.link = undefined;
    }
    return complex.length > 0;
  }

  /** Not inside a link, an image or a formula. Code is only cut between its words. */
  private canCut(cut: number, grain: Grain): boolean {
    const index = countBefore(this.placed, cut) - 1;
    const [before, after] = [this.placed[index], this.placed[index + 1]];
    if (!before) return false;
    if (cut >= before.end) return !before.link || before.link !== after?.link;
    const { kind, marks } = before.run;
    if (kind !== RunKind.Text || before.link) return false;
    return grain >= Grain.Space || !marks.includes(CODE);
  }

  /** Each word, with its place in the source. */
  private findWords() {
    const words = [];
    let node: Node | undefined;
    let searched = 0;
    for (const { run, start, end } of this.placed) {
      if (run.source !== node) searched = 0;
      node = run.source;
      // Text without spaces is taken in short pieces, so that its spans are close too.
      for (const { 0: word, index } of this.text.slice(start, end).matchAll(/\S{1,40}/g)) {
        let source: Span = node;
        if (node.type === 'text' && run.kind === RunKind.Text && searched !== -1) {
          const found = node.text.indexOf(word, searched);
          searched = found === -1 ? -1 : found + word.length;
          if (found !== -1) source = spanInText(node, found, searched);
        }
        words.push({ start: start + index, end: start + index + word.length, source, node });
      }
    }
    return words;
  }
}
