/** Thrown at the first character that cannot be part of an arithmetic expression. */
export class MathSyntaxError extends SyntaxError {
  override readonly name = 'MathSyntaxError';
  /** The character, or an empty string if the input ended inside a number. */
  readonly character: string;
  /** Its offset in the expression, from 0. */
  readonly offset: number;

  constructor(character: string, offset: number) {
    const found = character === '' ? 'end of input' : JSON.stringify(character);
    super(`Unexpected ${found} at offset ${offset}.`);
    this.character = character;
    this.offset = offset;
  }
}
