import { checkOptions } from '@x/html-core/guards';
import type { Codec } from '../encoding/codec.js';
import type { Content, ContentOptions } from '../types.js';

/** How handlers read and write. */
export interface Spelling {
  codec: Codec;
  /** Whether they see values and text with references decoded. */
  decode: boolean;
  /** Whether `<noscript>` holds text. */
  scripting: boolean;
}

export interface Insertion {
  content: string | ReadableStream<Uint8Array | string>;
  html: boolean;
}

export type Insertions = readonly Insertion[];

export const NOTHING: Insertions = [];

/** Most tokens get no insertion, so a list is only made for the first. */
export function added(list: Insertions, insertion: Insertion): Insertions {
  if (list === NOTHING) return [insertion];
  (list as Insertion[]).push(insertion);
  return list;
}

/** What a handler is given. It only records what is asked of it, and is written out afterwards. */
export class Token {
  isLive = true;
  removed = false;
  leading = NOTHING;
  replacement = NOTHING;
  /** Written in reverse, since each goes directly after the token. */
  trailing = NOTHING;

  before(content: Content, options?: ContentOptions): this {
    this.leading = added(this.leading, this.insertion(content, options));
    return this;
  }

  after(content: Content, options?: ContentOptions): this {
    this.trailing = added(this.trailing, this.insertion(content, options));
    return this;
  }

  replace(content: Content, options?: ContentOptions): this {
    this.replacement = [this.insertion(content, options)];
    return this.remove();
  }

  remove(): this {
    this.checkIsLive();
    this.removed = true;
    return this;
  }

  protected checkIsLive(): void {
    if (this.isLive) return;
    throw new TypeError(
      'This part of the page has been written already. Change it before its handler returns, or return a promise.',
    );
  }

  protected insertion(content: Content, options: ContentOptions | undefined): Insertion {
    this.checkIsLive();
    if (options !== undefined) checkOptions(options, ['html']);
    const html = Boolean(options?.html);
    if (content instanceof Response) return { content: content.body ?? '', html };
    if (content instanceof ReadableStream) return { content, html };
    if (content === undefined || isThenable(content)) {
      throw new TypeError('Pass the content as a string, a stream or a Response. Await a promise.');
    }
    return { content: String(content), html };
  }
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}

/** https://infra.spec.whatwg.org/#normalize-newlines */
export function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
