/** What becomes of whitespace in text. */
export type Whitespace = 'collapse' | 'preserve';

/** How the line being written ends so far. */
export interface Line {
  /** A space here would be the first on its line, or the second in a row. */
  dropsSpace: boolean;
  /** Where in the output the space is that goes if the line ends now, or -1. */
  trailingSpace: number;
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
    const collapsed = text.replace(/[ \t\n\r]{2,}|[\t\n\r]/g, ' ');
    const start = collapsed.startsWith(' ') ? 1 : 0;
    const end = collapsed.endsWith(' ') ? collapsed.length - 1 : collapsed.length;
    if (start > 0) this.space();
    if (start >= end) return;
    this.inline(collapsed.slice(start, end));
    if (end < collapsed.length) this.space();
  }

  /** Puts something on the line. An image has no text, but keeps the spaces on both its sides. */
  inline(text: string): void {
    this.items.push(text);
    this.line.dropsSpace = false;
    this.line.trailingSpace = -1;
  }

  endLine(): void {
    if (this.line.trailingSpace !== -1) this.items[this.line.trailingSpace] = '';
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

  private space(): void {
    if (this.line.dropsSpace) return;
    this.line.trailingSpace = this.items.push(' ') - 1;
    this.line.dropsSpace = true;
  }
}

function newLine(): Line {
  return { dropsSpace: true, trailingSpace: -1 };
}
