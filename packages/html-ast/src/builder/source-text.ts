import { countBelow } from '@x/html-core/offsets';
import type { Span } from '@x/html-tokenizer';

/** The source read so far. Reading `text` would join its pieces, so that waits until the end. */
export class SourceText {
  text = '';
  length = 0;
  private chunks: string[] = [];
  /** The offset of every line end, in the first `scannedChunks` chunks. */
  private readonly lineEnds: number[] = [];
  private scannedChunks = 0;
  private scannedLength = 0;
  private forgotten = 0;

  append(chunk: string): void {
    if (chunk === '') return;
    this.text += chunk;
    this.length += chunk.length;
    if (this.chunks.length === 0) this.chunks = [chunk];
    else this.chunks.push(chunk);
  }

  /** Lets go of the source before `offset`. After that, only `slice` and `length` hold. */
  forgetBefore(offset: number): void {
    if (offset === this.forgotten) return;
    this.forgotten = offset;
    this.text = '';
    this.chunks = [this.slice({ start: offset, end: this.length })];
  }

  /** The source of a token. Tokens are recent, so the chunks are searched from the end. */
  slice({ start, end }: Span): string {
    let tail = '';
    let tailStart = this.length;
    for (let i = this.chunks.length - 1; tailStart > start; i--) {
      const chunk = this.chunks[i] as string;
      tailStart -= chunk.length;
      tail = chunk.slice(Math.max(start - tailStart, 0), Math.max(end - tailStart, 0)) + tail;
    }
    return tail;
  }

  lineOf(offset: number): number {
    this.findLineEnds();
    return countBelow(this.lineEnds, offset) + 1;
  }

  private findLineEnds(): void {
    for (; this.scannedChunks < this.chunks.length; this.scannedChunks++) {
      const chunk = this.chunks[this.scannedChunks] as string;
      const splitsCrLf = chunk[0] === '\n' && this.chunks[this.scannedChunks - 1]?.endsWith('\r');
      for (const { index } of chunk.matchAll(/\r\n?|\n/g)) {
        if (index > 0 || !splitsCrLf) this.lineEnds.push(this.scannedLength + index);
      }
      this.scannedLength += chunk.length;
    }
  }
}
