import type { Span } from '@x/html-ast';
import type { Codec } from '../encoding/codec.js';
import type { Source } from '../source.js';
import type { Event } from './events.js';
import type { Frame, Place } from './frame.js';

/** A text is handed over whole up to this length in the source, and a longer one in pieces. */
const PIECE_LENGTH = 32 * 1024;

/** What the next character could add to: a reference, a line end or a pair of surrogates. */
const UNFINISHED = /&[#\w]*$|[\r\ud800-\udbff]$/;
/** The tokenizer drops it. Whether it falls inside a text's span depends on the chunks. */
const DROPPED = '</>';
const LONGEST_REFERENCE = 40;
const LONGEST_CHARACTER = 4;

/** Cuts text into pieces by what it says, and not by how it arrived. */
export class TextCutter {
  /** The text being read, from the first character that has not been handed over. */
  run: (Span & { frame: Frame; place: Place }) | null = null;

  constructor(
    private readonly source: Source,
    private readonly codec: Codec,
    private readonly events: Event[],
  ) {}

  add(start: number, end: number, frame: Frame, place: Place): void {
    if (!this.continues(start, frame)) this.finish();
    this.run ??= { start, end, frame, place };
    const { run } = this;
    run.end = end;
    while (end - run.start > PIECE_LENGTH) {
      const cut =
        run.start + this.wholeLength(this.source.slice(run.start, run.start + PIECE_LENGTH));
      this.events.push({ type: 'text', start: run.start, end: cut, frame, place, isLast: false });
      run.start = cut;
    }
  }

  finish(): void {
    if (this.run === null) return;
    const { start, frame, place } = this.run;
    let { end } = this.run;
    while (place.mode === 'data' && end - start > DROPPED.length && this.endsInDropped(end))
      end -= DROPPED.length;
    this.events.push({ type: 'text', start, end, frame, place, isLast: true });
    this.run = null;
  }

  private continues(start: number, frame: Frame): boolean {
    const { run } = this;
    if (run === null || run.frame !== frame) return false;
    let end = start;
    while (end > run.end && this.endsInDropped(end)) end -= DROPPED.length;
    return end === run.end;
  }

  private endsInDropped(end: number): boolean {
    return this.source.slice(end - DROPPED.length, end) === DROPPED;
  }

  /** How much of a piece is left once what is unfinished at its end is taken off. */
  private wholeLength(piece: string): number {
    const length =
      piece.length - (UNFINISHED.exec(piece.slice(-LONGEST_REFERENCE))?.[0].length ?? 0);
    for (let end = length; end > length - LONGEST_CHARACTER; end--) {
      if (!this.codec.decode(piece.slice(0, end)).endsWith('\ufffd')) return end;
    }
    return length;
  }
}
