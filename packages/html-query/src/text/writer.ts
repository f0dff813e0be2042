const SPACES = ' \t\n\r';
const ZERO_WIDTH_SPACE = '\u200b';

/** What becomes of whitespace in text. */
export type Whitespace = 'collapse' | 'preserve';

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
}

/** Collects text as it would be laid out. https://html.spec.whatwg.org/#rendered-text-collection-steps */
export class Writer {
  /** Text, and the least numbers of line breaks that blocks want around them. */
  private readonly items: (string | number)[] = [];
  private line: Line = newLine();

  text(text: string, whitespace: Whitespace): void {
    if (whitespace === 'preserve') {
      if (text === '') return;
      this.inline(text);
      this.line.dropsSpace = text.endsWith('\n');
      return;
    }
    // A newline beside a zero-width space vanishes, where any other would become a space.
    for (const [index, piece] of text.split(ZERO_WIDTH_SPACE).entries()) {
      if (index > 0) {
        if (this.line.hadNewline) this.dropTrailingSpace();
        this.inline(ZERO_WIDTH_SPACE);
        this.wordBreak();
      }
      this.collapse(piece);
    }
  }

  wordBreak(): void {
    this.line.afterWordBreak = this.line.trailingSpace === -1;
  }

  /** Puts something on the line. An image has no text, but keeps the spaces on both its sides. */
  inline(text: string): void {
    this.items.push(text);
    this.line.dropsSpace = false;
    this.line.trailingSpace = -1;
    this.line.hadNewline = this.line.afterWordBreak = false;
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

  /** Leaves room for a separator, which is only written if `fill` is called. */
  reserve(): number {
    return this.items.push('') - 1;
  }

  fill(place: number, separator: string): void {
    this.items[place] = separator;
  }

  finish(): string {
    this.endLine();
    let result = '';
    let breaks = 0;
    for (const item of this.items) {
      if (typeof item === 'number') {
        breaks = Math.max(breaks, item);
      } else if (item !== '') {
        result += result === '' ? item : '\n'.repeat(breaks) + item;
        breaks = 0;
      }
    }
    return result;
  }

  private collapse(text: string): void {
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
    if (!line.dropsSpace) line.trailingSpace = this.items.push(' ') - 1;
    line.dropsSpace = true;
    line.hadNewline ||= run.includes('\n');
    if (line.hadNewline && line.afterWordBreak) this.dropTrailingSpace();
  }

  private dropTrailingSpace(): void {
    if (this.line.trailingSpace !== -1) this.items[this.line.trailingSpace] = '';
  }
}

function newLine(): Line {
  return { dropsSpace: true, trailingSpace: -1, hadNewline: false, afterWordBreak: false };
}
