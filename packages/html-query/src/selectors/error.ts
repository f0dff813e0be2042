const LONGEST_QUOTED = 200;

/** Thrown for a selector that is not valid. Its message says what is wrong, and where. */
export class SelectorError extends SyntaxError {
  override readonly name = 'SelectorError';
  /** The selector as it was given. */
  readonly selector: string;
  /** Where in the selector the fault is, from 0. */
  readonly offset: number;

  constructor(problem: string, selector: string, offset: number) {
    const shown =
      selector.length > LONGEST_QUOTED ? `${selector.slice(0, LONGEST_QUOTED)}…` : selector;
    super(`Bad selector ${JSON.stringify(shown)} at character ${offset + 1}: ${problem}.`);
    this.selector = selector;
    this.offset = offset;
  }
}
