import { MathSyntaxError } from './error.js';
import { beforeToken, END, type State, type Token } from './states.js';

/**
 * Splits arithmetic into numbers, operators and parentheses, without evaluating it.
 * Anything else throws a `MathSyntaxError`.
 */
export function tokenize(expression: string): Token[] {
  if (typeof expression !== 'string') {
    throw new TypeError(`Pass the expression as a string, not ${typeof expression}.`);
  }
  const tokens: Token[] = [];
  let state: State | null = beforeToken;
  let offset = 0;
  for (const character of expression) {
    state = state(character, tokens);
    if (state === null) throw new MathSyntaxError(character, offset);
    offset += character.length;
  }
  if (state(END, tokens) === null) throw new MathSyntaxError(END, offset);
  return tokens;
}
