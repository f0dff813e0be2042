/** A piece of an expression, spelled as in the source. A sign is an operator of its own. */
export interface Token {
  type: 'number' | 'operator' | 'parenthesis';
  value: string;
}

/** Takes one character and returns the next state, or null if that character cannot come here. */
export type State = (character: string, tokens: Token[]) => State | null;

/** What the states are given after the last character. */
export const END = '';

const isDigit = (character: string) => character >= '0' && character <= '9';
const isExponentMark = (character: string) => character === 'e' || character === 'E';
const isOperator = (character: string) => /[-+*/%^=]/.test(character);
const isParenthesis = (character: string) => character === '(' || character === ')';
const isWhitespace = (character: string) => /\s/.test(character);

/**
 * 1.5e-3 + 2
 * ^       ^^
 */
export const beforeToken: State = (character, tokens) => {
  if (isDigit(character)) return begin('number', character, tokens, integer);
  if (character === '.') return begin('number', character, tokens, afterLeadingPoint);
  return afterToken(character, tokens);
};

/**
 * 125.5
 *  ^^^
 */
const integer: State = (character, tokens) => {
  if (isDigit(character)) return extend(character, tokens, integer);
  if (character === '.') return extend(character, tokens, fraction);
  if (isExponentMark(character)) return extend(character, tokens, afterExponentMark);
  return afterToken(character, tokens);
};

/**
 * .5
 *  ^
 */
const afterLeadingPoint: State = (character, tokens) =>
  isDigit(character) ? extend(character, tokens, fraction) : null;

/**
 * 1.25e3
 *   ^^^
 */
const fraction: State = (character, tokens) => {
  if (isDigit(character)) return extend(character, tokens, fraction);
  if (isExponentMark(character)) return extend(character, tokens, afterExponentMark);
  return afterToken(character, tokens);
};

/**
 * 1e-3
 *   ^
 */
const afterExponentMark: State = (character, tokens) => {
  if (character === '+' || character === '-') return extend(character, tokens, beforeExponent);
  return beforeExponent(character, tokens);
};

/**
 * 1e-3
 *    ^
 */
const beforeExponent: State = (character, tokens) =>
  isDigit(character) ? extend(character, tokens, exponent) : null;

/**
 * 1e-308
 *     ^^
 */
const exponent: State = (character, tokens) =>
  isDigit(character) ? extend(character, tokens, exponent) : afterToken(character, tokens);

/**
 * Anything but a number, since one may not directly follow another: `1.2.3` is a mistake.
 *
 * 1.5*2
 *    ^
 */
const afterToken: State = (character, tokens) => {
  if (isOperator(character)) return begin('operator', character, tokens, beforeToken);
  if (isParenthesis(character)) return begin('parenthesis', character, tokens, beforeToken);
  return character === END || isWhitespace(character) ? beforeToken : null;
};

/** Starts a token with the character, and goes on to `next`. */
function begin(type: Token['type'], character: string, tokens: Token[], next: State): State {
  tokens.push({ type, value: character });
  return next;
}

/** Adds the character to the last token, and goes on to `next`. */
function extend(character: string, tokens: Token[], next: State): State {
  (tokens.at(-1) as Token).value += character;
  return next;
}
