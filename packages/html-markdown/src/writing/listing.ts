import { isBlank } from '@x/html-core/ascii';
import type { Whitespace } from '@x/html-style/screen';

/** Collects the text of a code block. */
export class Listing {
  private code = '';
  private isAtLineStart = true;
  /** A block has ended, so that what comes next is on a new line. */
  private isLineEnded = false;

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
