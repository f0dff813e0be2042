/** A value from `options.limits`, or its default, once it is sure to be usable. */
export function checkLimit(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError(`options.limits.${name} must be a number from 0 to Infinity.`);
}

/** With as many small elements as they can have, so many attributes fit in a heap of 1 GB. */
export const DEFAULT_MAX_ATTRIBUTES = 2_000_000;
