/** Thrown by `spliceBytes` for a change that the page's encoding cannot hold. */
export class SpliceError extends Error {
  override readonly name = 'SpliceError';
  /** Where, as an offset into the decoded text of the original. */
  readonly offset: number;

  constructor(offset: number, cause: string) {
    super(`Cannot write the change at offset ${offset}: ${cause}.`);
    this.offset = offset;
  }
}
