import { locator } from '@x/html-tokenizer';

/** Thrown for an edit that cannot be written so that the page reads back as asked. */
export class EditError extends Error {
  override readonly name = 'EditError';
  /** Where, as an offset into the original page. */
  readonly offset: number;
  /** The line of `offset`, from 1. */
  readonly line: number;
  /** The column of `offset`, from 1, in UTF-16 units. */
  readonly column: number;

  constructor(cause: string, offset: number, line: number, column: number) {
    super(`Cannot edit the page at ${line}:${column}: ${cause}.`);
    this.offset = offset;
    this.line = line;
    this.column = column;
  }
}

/** Throws an `EditError` for a place in one page. */
export type Refuse = (offset: number, cause: string) => never;

export function refuser(html: string): Refuse {
  let locate: ReturnType<typeof locator> | undefined;
  return (offset, cause) => {
    locate ??= locator(html);
    const { line, column } = locate(offset);
    throw new EditError(cause, offset, line, column);
  };
}
