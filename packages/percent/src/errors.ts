/** Thrown by `decode` and `decodeBytes` under `strict`, and by `decodeBase64url`. */
export class DecodeError extends URIError {
  override readonly name = 'DecodeError';
  /** What is wrong with the input. */
  readonly code: 'stray-percent' | 'invalid-sequence' | 'invalid-base64';
  /** Where: in UTF-16 units if the input is a string, and in bytes if it is bytes. */
  readonly offset: number;

  constructor(code: DecodeError['code'], offset: number, message: string) {
    super(message);
    this.code = code;
    this.offset = offset;
  }
}

export function strayPercent(offset: number): DecodeError {
  const message = `The % at offset ${offset} is not followed by two hex digits.`;
  return new DecodeError('stray-percent', offset, message);
}

export function invalidSequence(offset: number, encoding: string): DecodeError {
  const message = `The sequence at offset ${offset} is not valid ${encoding}.`;
  return new DecodeError('invalid-sequence', offset, message);
}

/** The error for an argument of the wrong type. */
export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const actual = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return new TypeError(`Pass ${name} as ${expected}, not ${actual}.`);
}

/** Unlike `instanceof`, this also knows the arrays of another realm, such as a test sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === 'Uint8Array';
}

export function assertString(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
}

export function assertTextOrBytes(value: unknown): asserts value is string | Uint8Array {
  if (typeof value !== 'string' && !isBytes(value)) {
    throw wrongType('the input', 'a string or a Uint8Array', value);
  }
}

/** Throws for an option that is not among the `known`. */
export function assertOptions<Options extends object>(
  options: Options | undefined,
  known: readonly (keyof Options & string)[],
): void {
  // `map` passes an index.
  if (options === undefined || typeof options === 'number') return;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw wrongType('the options', `an object, such as { ${known[0]}: … }`, options);
  }
  for (const name in options) {
    if (known.includes(name)) continue;
    throw new TypeError(`There is no option "${name}". The options are: ${known.join(', ')}.`);
  }
}
