import type { Problem, ProblemCode } from './types.js';

/** Thrown for a kind of archive that cannot be read, and for a problem that no `onProblem` took. */
export class WarcError extends Error {
  override readonly name = 'WarcError';
  readonly problem: Problem;

  constructor(problem: Problem, message = problem.message) {
    super(message);
    this.problem = problem;
  }
}

/** What is wrong with one record. It becomes a problem, where any other error ends the reading. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly code: ProblemCode = 'damaged',
  ) {
    super(message);
  }
}

/** The data stops early, though nothing is wrong with it so far. */
export class CutShort extends Fault {
  constructor(what: string) {
    super(`the ${what} is cut short.`);
  }
}

export class NeedsDictionary extends Fault {
  constructor(coding: string) {
    super(`the ${coding} data needs a dictionary, which is not supported.`, 'unsupported');
  }
}

export class TooLarge extends Fault {
  constructor(maxSize: number, when = '') {
    const advice = 'Raise options.limits.maxInputSize to allow it.';
    super(
      `the page has too many bytes${when} (maxInputSize is ${maxSize}). ${advice}`,
      'too-large',
    );
  }
}
