/** What an input is instead of HTML. `archive` is ZIP, gzip and the like, and `url` a string that is one. */
export type NotHtmlKind =
  | ('image' | 'audio' | 'video' | 'font' | 'pdf' | 'archive' | 'binary')
  | ('utf-16' | 'feed' | 'sitemap' | 'xml' | 'json' | 'text' | 'mhtml' | 'warc' | 'url');

/** Thrown for an input that would parse without complaint, and give nonsense. */
export class NotHtmlError extends Error {
  override readonly name = 'NotHtmlError';
  /** What the input is. */
  readonly kind: NotHtmlKind;

  constructor(kind: NotHtmlKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
