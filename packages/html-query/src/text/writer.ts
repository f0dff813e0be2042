import type { Box } from '@x/html-style/screen';
import { transformed } from './transform.js';

const SPACES = ' \t\n\r';
const SPACE_RUNS = /[ \t\r]{2,}|[\t\r]/g;
const ZERO_WIDTH_SPACE = '\u200b';

/** `+` links strings where `join` copies them, so nested tables can share a text of this length. */
const LONG = 1024;

/** How the line being written ends so far. */
export interface Line {
  /** A space here would be the first on its line, or the second in a row. */
  dropsSpace: boolean;
  /** Where in the output the space is that goes if the line ends now, or -1. */
  trailingSpace: number;
  /** That space stands for a newline in the source. */
  hadNewline: boolean;
  /** The last thing before that space is a zero-width space or a `<wbr>`. */
  afterWordBreak: boolean;
  /** The last text on it, which decides whether the next starts a word. */
  lastText: string;
}

/** Finished text, between the least numbers of line breaks that it wants before and after it. */
export type Passage = [before: number, text: string, after: number];

/** Collects text as it would be laid out. https://html.spec.whatwg.org/#rendered-text-collection-steps */
export class Writer {
  /** Text, and the least numbers of line breaks that blocks want around them. */
  private readonly items: (string | number)[] = [];
  private line: Line = newLine();
  /** Text that is not visible is not written, but still takes its place among the spaces. */
  private isVisible = true;

  /** Writes text that is directly in a box. */
  text(source: string, { whitespace, transform, visibility }: Box): void {
    if (source === '') return;
    const text =
      transform === 'none' ? source : transformed(source, transform, this.line.lastText.slice(-1));
    this.isVisible = visibility === 'visible';
    if (whitespace === 'collapse') {
      this.collapse(text);
    } else if (whitespace === 'preserve') {
      this.inline(text);
      this.line.dropsSpace = text.endsWith('\n');
    } else {
      this.keepBreaks(text);
    }
    this.line.lastText = text;
  }

  lineBreak(isVisible: boolean): void {
    this.endLine();
    if (isVisible) this.items.push('\n');
  }

  wordBreak(): void {
    this.line.afterWordBreak = this.line.trailingSpace === -1;
  }

  /** Puts something on the line. An image has no text, but keeps the spaces on both its sides. */
  inline(text: string): void {
    const { line } = this;
    if (this.isVisible) this.items.push(text);
    line.trailingSpace = -1;
    line.dropsSpace = line.hadNewline = line.afterWordBreak = false;
    line.lastText = text;
  }

  endLine(): void {
    this.dropTrailingSpace();
    this.line = newLine();
  }

  /** Starts the lines of a box within the current line, which is returned to be resumed later. */
  suspendLine(): Line {
    const outer = this.line;
    this.line = newLine();
    return outer;
  }

  resumeLine(outer: Line): void {
    this.endLine();
    this.line = outer;
  }

  /** Asks for line breaks. Requests that meet give only the largest, and none at either end. */
  requireBreaks(count: number): void {
    if (count > 0) this.items.push(count);
  }

  /** Marks this place, and leaves room at it for a separator, which `fill` may write. */
  reserve(): number {
    return this.items.push('') - 1;
  }

  fill(place: number, separator: string): void {
    this.items[place] = separator;
  }

  /** Ends the line, and takes out all that was written from a place on. */
  cut(place: number): Passage {
    this.endLine();
    let before = 0;
    let breaks = 0;
    let text = '';
    let short: string[] = [];
    for (const item of this.items.splice(place)) {
      if (typeof item === 'number') {
        breaks = Math.max(breaks, item);
      } else if (item !== '') {
        if (text === '' && short.length === 0) before = breaks;
        else if (breaks > 0) short.push('\n'.repeat(breaks));
        breaks = 0;
        if (item.length < LONG) {
          short.push(item);
        } else {
          text += short.join('') + item;
          short = [];
        }
      }
    }
    return [before, text + short.join(''), breaks];
  }

  paste(passage: Passage): void {
    this.items.push(...passage);
  }

  private keepBreaks(text: string): void {
    const first = text.indexOf('\n');
    const last = text.lastIndexOf('\n');
    if (first !== -1) {
      this.collapse(text.slice(0, first));
      const lines = text.slice(first, last + 1).replace(SPACE_RUNS, ' ');
      this.endLine();
      if (this.isVisible) this.items.push(lines.replace(/ \n ?|\n /g, '\n'));
    }
    this.collapse(text.slice(last + 1));
  }

  private collapse(text: string): void {
    if (!text.includes(ZERO_WIDTH_SPACE)) {
      this.words(text);
      return;
    }
    // A newline beside a zero-width space vanishes, where any other would become a space.
    for (const [index, piece] of text.split(ZERO_WIDTH_SPACE).entries()) {
      if (index > 0) {
        if (this.line.hadNewline) this.dropTrailingSpace();
        this.inline(ZERO_WIDTH_SPACE);
        this.wordBreak();
      }
      this.words(piece);
    }
  }

  private words(text: string): void {
    let start = 0;
    let end = text.length;
    while (start < end && SPACES.includes(text.charAt(start))) start++;
    while (end > start && SPACES.includes(text.charAt(end - 1))) end--;
    this.space(text.slice(0, start));
    if (start < end) this.inline(text.slice(start, end).replace(/[ \t\n\r]{2,}|[\t\n\r]/g, ' '));
    this.space(text.slice(end));
  }

  private space(run: string): void {
    if (run === '') return;
    const { line } = this;
    if (!line.dropsSpace) line.trailingSpace = this.items.push(this.isVisible ? ' ' : '') - 1;
    line.dropsSpace = true;
    line.hadNewline ||= run.includes('\n');
    if (line.hadNewline && line.afterWordBreak) this.dropTrailingSpace();
  }

  private dropTrailingSpace(): void {
    if (this.line.trailingSpace !== -1) this.items[this.line.trailingSpace] = '';
  }
}

function newLine(): Line {
  return {
    dropsSpace: true,
    trailingSpace: -1,
    hadNewline: false,
    afterWordBreak: false,
    lastText: '',
  };
}
