import { isWhitespace } from '@x/html-core/ascii';
import { codeAt, lengthOf, substring } from '@x/html-core/engine';
import type { Budget } from './budget.js';
import { replaceFailingDelimiters } from './delimiters.js';
import { joinEscaped } from './escape.js';
import { type Mark, type Piece, withoutCode } from './marks.js';
import { type Recorder, type Run, RunKind } from './record.js';
import { Place } from './unsafe.js';

const COLLAPSIBLE = /[\t\n\f\r][ \t\n\f\r]*| [ \t\n\f\r]+/g;
/** Few texts have any, and a test costs much less than a replacement of nothing. */
const HAS_COLLAPSIBLE = /[\t\n\f\r]| {2}/;
const TWO_LETTERS = /^[\p{L}\p{N}]{2}$/u;
/** Stands for a formula as the latest text. */
const FORMULA = '$';
const NO_MARKS: readonly Mark[] = [];
const NO_RUNS: readonly Run[] = [];

export function collapseSpaces(text: string): string {
  return HAS_COLLAPSIBLE.test(text) ? text.replace(COLLAPSIBLE, ' ') : text;
}

function isPrintableAscii(char: number): boolean {
  return char > 0x20 && char < 0x7f;
}

/**
 * Collects the content of a paragraph, heading or cell. Each bit of content comes with the marks
 * that cover it, and a mark is only opened or closed when content needs that. So no mark is empty,
 * spaces and breaks fall outside its edges, and one around several blocks is written in each.
 */
export class InlineWriter {
  places: Place;
  /** The line breaks that wait for content to follow them. */
  breaks = 0;
  /** Whether a space came before all content, where it is not written. */
  startsWithSpace = false;
  /** With a recorder, the content that `finish` last gave the Markdown of. */
  finishedRuns = NO_RUNS;
  private runs: Run[] | null = null;
  private readonly recorder: Recorder | null;
  private readonly budget: Budget;
  private pieces: Piece[] = [];
  private hasDelimiters = false;
  private open = NO_MARKS;
  /** Where in `pieces` each open mark starts. */
  private readonly starts: number[] = [];
  /** How many of the open marks also cover the spaces and breaks that wait. */
  private covering = 0;
  /** No-break spaces and the like that wait, and whether an ordinary space follows them. */
  private wideSpaces = '';
  private hasSpace = false;
  private lastText = '';
  private isWordEnded = false;

  constructor(places: Place, budget: Budget, recorder: Recorder | null) {
    this.recorder = recorder;
    this.places = places;
    this.budget = budget;
  }

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  get endsWithSpace(): boolean {
    return this.hasSpace || this.wideSpaces !== '';
  }

  /** The next paragraph is that of a task that is not done. */
  startOpenTask(): void {
    this.places |= Place.OpenTask;
  }

  /** Text whose whitespace collapses. */
  text(text: string, marks: readonly Mark[]): void {
    const length = lengthOf(text);
    let start = 0;
    let end = length;
    while (start < end && isWhitespace(codeAt(text, start))) start++;
    while (start < end && isWhitespace(codeAt(text, end - 1))) end--;
    if (start > 0) this.space(marks);
    if (start === end) return;
    const words = collapseSpaces(substring(text, start, end));
    if (isPrintableAscii(codeAt(text, start)) && isPrintableAscii(codeAt(text, end - 1))) {
      this.exactText(words, marks);
    } else {
      this.paddedText(words, marks);
    }
    if (end < length) this.space(marks);
  }

  /** Text that has no line ends, and whose spaces stay where they are. */
  exactText(text: string, marks: readonly Mark[]): void {
    if (this.isWordEnded && TWO_LETTERS.test(this.lastText.slice(-1) + text.charAt(0))) {
      this.space(marks);
    }
    if (this.recorder) this.record(RunKind.Text, text, marks, this.recorder);
    this.moveTo(marks);
    this.addText(text);
    this.lastText = text;
  }

  /** Takes a character off the latest text, if more than that is there, and says whether it did. */
  takeBack(char: string): boolean {
    const last = this.pieces.at(-1);
    if (!last?.places || last.text === char || !last.text.endsWith(char)) return false;
    last.text = last.text.slice(0, -1);
    if (last.text.endsWith(' ') && last.text !== ' ') {
      last.text = last.text.slice(0, -1);
      this.hasSpace = true;
    }
    const run = this.runs?.pop();
    if (run && run.text !== char)
      this.runs?.push({ ...run, text: run.text.slice(0, -1).trimEnd() });
    return true;
  }

  /** Markdown that is ready. */
  markup(markdown: string, marks: readonly Mark[], kind = RunKind.Markup): void {
    if (this.recorder) this.record(kind, markdown, withoutCode(marks), this.recorder);
    this.moveTo(withoutCode(marks));
    this.addMarkup(markdown);
    this.lastText = '';
  }

  /** TeX between dollars, which must not touch those of another formula. */
  formula(markdown: string, marks: readonly Mark[]): void {
    if (this.lastText === FORMULA) this.space(marks);
    this.markup(markdown, marks, RunKind.Formula);
    this.lastText = FORMULA;
  }

  /** Text that has brackets of its own, and so is a label. It may be empty. */
  labelled(open: string, text: string, close: string, marks: readonly Mark[]): void {
    this.markup(open, marks, RunKind.Label);
    const run = this.runs?.at(-1);
    if (run) Object.assign(run, { text, brackets: [open, close] });
    this.pieces.push({ text, places: this.places | Place.Label, pair: null });
    this.addMarkup(close);
  }

  space(marks: readonly Mark[]): void {
    this.hasSpace = true;
    this.uncover(marks);
  }

  /** A space, but only if two words would run together without it. */
  endWord(): void {
    this.isWordEnded = true;
  }

  break(marks: readonly Mark[]): void {
    if (!this.isEmpty) this.breaks++;
    this.wideSpaces = '';
    this.space(withoutCode(marks));
  }

  /** Gives the Markdown so far, without spaces or breaks at its end, and starts again. */
  finish(): string {
    this.breaks = 0;
    this.wideSpaces = '';
    this.hasSpace = false;
    if (this.isEmpty) return '';
    this.closeDownTo(0);
    const { pieces } = this;
    if (this.hasDelimiters) replaceFailingDelimiters(pieces);
    this.pieces = [];
    this.finishedRuns = this.runs ?? NO_RUNS;
    this.runs = null;
    this.places &= ~Place.OpenTask;
    this.hasDelimiters = false;
    this.open = NO_MARKS;
    this.covering = 0;
    return joinEscaped(pieces);
  }

  private record(kind: RunKind, text: string, marks: readonly Mark[], { source }: Recorder): void {
    this.uncover(marks);
    const { breaks, covering, wideSpaces } = this;
    const gap = this.hasSpace ? `${wideSpaces} ` : wideSpaces;
    this.runs ??= [];
    this.runs.push({ kind, text, brackets: null, marks, gap, breaks, covering, source });
  }

  /** Text that may start or end with no-break spaces and the like. */
  private paddedText(text: string, marks: readonly Mark[]): void {
    const rest = text.trimStart();
    if (rest.length < text.length) this.spaces(text.slice(0, text.length - rest.length), marks);
    if (rest === '') return;
    const words = rest.trimEnd();
    this.exactText(words, marks);
    if (words.length < rest.length) this.spaces(rest.slice(words.length), marks);
  }

  private spaces(spaces: string, marks: readonly Mark[]): void {
    const collapsed = collapseSpaces(this.hasSpace ? ` ${spaces}` : spaces);
    this.hasSpace = collapsed.endsWith(' ');
    this.wideSpaces += this.hasSpace ? collapsed.slice(0, -1) : collapsed;
    this.uncover(marks);
  }

  private uncover(marks: readonly Mark[]): void {
    let shared = 0;
    while (shared < this.covering && marks[shared] === this.open[shared]) shared++;
    this.covering = shared;
  }

  /** Prepares for content: closes marks, writes the spaces and breaks that wait, and opens marks. */
  private moveTo(marks: readonly Mark[]): void {
    this.uncover(marks);
    const kept = this.covering;
    this.closeDownTo(kept);
    this.writeGap();
    for (let index = kept; index < marks.length; index++) {
      this.starts.push(this.pieces.length);
      this.addMarkup((marks[index] as Mark).open);
    }
    this.open = marks;
    this.covering = marks.length;
  }

  private writeGap(): void {
    let gap = this.hasSpace ? `${this.wideSpaces} ` : this.wideSpaces;
    if (this.isEmpty) this.startsWithSpace = gap !== '';
    // A line may start with no-break spaces, but a renderer would drop these.
    if (this.isEmpty || this.breaks > 0) {
      gap = this.wideSpaces === '' ? '' : gap.replace(/^[ \v\ufeff]+/, '');
    }
    if (this.breaks > 0) {
      this.addMarkup(this.places & Place.Paragraph ? '\\\n' : '<br>'.repeat(this.breaks));
    }
    if (gap !== '') this.addText(gap);
    this.breaks = 0;
    this.wideSpaces = '';
    this.hasSpace = this.isWordEnded = false;
  }

  private closeDownTo(count: number): void {
    const { pieces, starts } = this;
    while (starts.length > count) {
      const start = starts.pop() as number;
      const { close, tagName, whole, link } = this.open[starts.length] as Mark;
      if (link && link.uses++ > 0) this.budget.spend(close.length);
      const { text, places } = pieces[start + 1] as Piece;
      const isPlain = places !== null && pieces.length === start + 2;
      const markdown = isPlain && whole ? whole(text, places) : null;
      if (markdown !== null) pieces.length = start;
      const closer = this.addMarkup(markdown ?? close);
      if (tagName === null) continue;
      const opener = pieces[start] as Piece;
      opener.pair = closer.pair = { tagName, opener, closer };
      this.hasDelimiters = true;
    }
  }

  private addText(text: string): void {
    const { pieces } = this;
    const last = pieces.length > 0 ? pieces[pieces.length - 1] : undefined;
    if (last && last.places !== null) {
      last.text += text;
      return;
    }
    let place = Place.Unlinked;
    for (let index = 0; index < this.starts.length; index++) {
      if (this.open[index]?.link) place = Place.Label;
    }
    this.pieces.push({ text, places: this.places | place, pair: null });
  }

  private addMarkup(text: string): Piece {
    const piece = { text, places: null, pair: null };
    this.pieces.push(piece);
    return piece;
  }
}
