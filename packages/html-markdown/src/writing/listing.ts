import { isBlank } from '@x/html-core/ascii';
import type { Whitespace } from '@x/html-style/screen';

/** Collects the text of a code block. */
export class Listing {
  private code = '';
  private isAtLineStart = true;
  /** A block has ended, so that what comes next is on a new line. */
  private isLineEnded = false;
  /** How long the code was when the latest element for a line started. */
  private lineStart = 0;
  /** Whether the line before that element had no line end of its own. */
  private wasOwed = false;

  get isEmpty(): boolean {
    return this.code === '';
  }

  /** An element for a line starts. If it directly follows another, only a style sheet parts them. */
  startLine(followsLine: boolean): void {
    // A blank line may hold a line end, which was then taken for that of the line before.
    const blank = this.wasOwed && this.isAtLineStart ? 1 : 0;
    if (followsLine && this.code.length - this.lineStart <= blank) this.code += '\n';
    else if (followsLine) this.endLine();
    this.lineStart = this.code.length;
    this.wasOwed = this.isLineEnded;
  }

  text(text: string, whitespace: Whitespace): void {
    // Outside a <pre>, this is only the layout of the page's source.
    if (text === '' || (whitespace === 'collapse' && isBlank(text) && text.includes('\n'))) return;
    // Highlighters that make a block of each line often leave the newline between them too.
    if (this.isLineEnded && !text.startsWith('\n')) this.code += '\n';
    this.code += text;
    this.isAtLineStart = text.endsWith('\n');
    this.isLineEnded = false;
  }

  break(): void {
    this.code += this.isLineEnded ? '\n\n' : '\n';
    this.isAtLineStart = true;
    this.isLineEnded = false;
  }

  endLine(): void {
    this.isLineEnded = !this.isAtLineStart;
  }

  /** The lines, each ended by a line feed. */
  finish(): string {
    const code = this.code.replace(/\r\n?/g, '\n');
    return code === '' || code.endsWith('\n') ? code : `${code}\n`;
  }
}
