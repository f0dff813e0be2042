import { LimitError } from '@x/html-ast';
import { formatCount } from '../../dom.js';

const PROBLEMS: Record<string, (limit: string) => string> = {
  maxDepth: (limit) => `Elements are nested more than ${limit} deep`,
  maxNodes: (limit) => `The page has more than ${limit} nodes`,
  maxAttributes: (limit) => `The page has more than ${limit} attributes`,
  maxCells: (limit) => `A table has more than ${limit} cells`,
  maxClonedLength: () => 'Unclosed formatting tags are repeated many times over',
};

/** Runs a step. A library's message for a limit names an option, which a visitor cannot set. */
export function inPlainWords<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const problem = PROBLEMS[error.limit]?.(formatCount(error.value)) ?? 'The result is very large';
    throw new Error(`${problem}, which is too much for the playground.`);
  }
}
