import { decodeHTML } from 'entities/decode';
import type { Place } from '../reading/frame.js';
import type { Text } from '../types.js';
import { normalizeNewlines, type Spelling, Token } from './token.js';

export class RewrittenText extends Token implements Text {
  private read: string | null = null;

  constructor(
    private readonly view: string,
    private readonly place: Place,
    private readonly spelling: Spelling,
  ) {
    super();
  }

  get text(): string {
    this.read ??= this.decode();
    return this.read;
  }

  get lastInTextNode(): boolean {
    return this.view === '';
  }

  /** Whether it is replaced with what it says, so that it can stay as it is written. */
  get isReplacedWithItself(): boolean {
    const [only] = this.replacement;
    return only !== undefined && !only.html && this.spelling.decode && only.content === this.text;
  }

  private decode(): string {
    const raw = this.spelling.codec.decode(this.view);
    if (!this.spelling.decode) return raw;
    const { mode } = this.place;
    const text = normalizeNewlines(raw);
    return mode === 'data' || mode === 'rcdata' ? decodeHTML(text) : text;
  }
}
