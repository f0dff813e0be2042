import type { Comment } from '../types.js';
import { normalizeNewlines, type Spelling, Token } from './token.js';

/** A comment, and the other markup that starts with `<!`, `</` or `<?` and is no tag. */
const PROPER = /^<!--(?:-?>$|(.*?)(?:--!?>)?$)/s;
const BOGUS = /^<[!/]?(.*?)>?$/s;

const ENDS_EARLY = /^-?>|--!?>/;

export class RewrittenComment extends Token implements Comment {
  private changed: string | null = null;

  constructor(
    private readonly view: string,
    private readonly spelling: Spelling,
  ) {
    super();
  }

  get text(): string {
    if (this.changed !== null) return this.changed;
    const { view, spelling } = this;
    const text = spelling.codec.decode((PROPER.exec(view) ?? BOGUS.exec(view))?.[1] ?? '');
    return spelling.decode ? normalizeNewlines(text) : text;
  }

  set text(value: string) {
    this.checkIsLive();
    const text = String(value);
    if (text === this.text) return;
    if (ENDS_EARLY.test(text)) {
      throw new TypeError('The text would end the comment: it cannot hold --> or start with >.');
    }
    this.changed = text;
  }

  /** Null if it stays as it is written. */
  respell(): string | null {
    const { changed } = this;
    return changed === null ? null : `<!--${this.spelling.codec.encode(changed, true)}-->`;
  }
}
