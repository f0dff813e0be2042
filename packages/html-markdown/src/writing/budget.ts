import { LimitError } from '@x/html-ast';

/** Counts the output that can grow faster than the input. Spend before writing. */
export class Budget {
  private readonly limit: number;
  private spent = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  spend(characters: number): void {
    this.spent += characters;
    if (this.spent <= this.limit) return;
    const problem = 'The Markdown repeats too many characters';
    throw new LimitError(problem, 'maxRepeatedLength', this.limit);
  }
}
