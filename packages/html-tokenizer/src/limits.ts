import type { TokenizerOptions } from './types.js';

const DEFAULT_MAX_TOKEN_LENGTH = 64 * 1024 * 1024;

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

export function maxTokenLengthOf(limits: TokenizerOptions['limits']): number {
  const value = limits?.maxTokenLength ?? DEFAULT_MAX_TOKEN_LENGTH;
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError('options.limits.maxTokenLength must be a number from 0 to Infinity.');
}
