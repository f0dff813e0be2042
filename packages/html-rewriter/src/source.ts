import { substring } from '@x/html-core/engine';

/** The part of the page that has been read and not yet written, by its offsets in the whole. */
export class Source {
  private text = '';
  private base = 0;

  append(chunk: string): void {
    this.text += chunk;
  }

  slice(start: number, end: number): string {
    return substring(this.text, start - this.base, end - this.base);
  }

  endOfTagAt(start: number): number {
    return this.text.indexOf('>', start - this.base) + this.base + 1;
  }

  forgetBefore(offset: number): void {
    if (offset === this.base) return;
    this.text = this.text.slice(offset - this.base);
    this.base = offset;
  }
}
