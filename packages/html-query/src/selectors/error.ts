import { describeFault } from '@x/html-style/selectors';

/** Thrown for a selector that is not valid. Its message says what is wrong, and where. */
export class SelectorError extends SyntaxError {
  override readonly name = 'SelectorError';
  /** The selector as it was given. */
  readonly selector: string;
  /** Where in the selector the fault is, from 0. */
  readonly offset: number;

  constructor(problem: string, selector: string, offset: number) {
    super(describeFault(problem, selector, offset));
    this.selector = selector;
    this.offset = offset;
  }
}
