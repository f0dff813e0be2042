/** Thrown when input goes past one of the limits that keep time and memory in bounds. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
  /** The key in `options.limits` that raises the limit, such as `'maxDepth'`. */
  readonly limit: string;
  /** What the limit was set to. */
  readonly value: number;

  /** `problem` begins the message, which goes on to name the limit and how to raise it. */
  constructor(problem: string, limit: string, value: number) {
    super(`${problem} (${limit} is ${value}). Raise options.limits.${limit} to allow it.`);
    this.limit = limit;
    this.value = value;
  }
}
