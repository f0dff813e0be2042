/** Every call takes them all and heeds its own, so that one object can serve a whole program. */
export const LIMIT_NAMES = [
  'maxAttributes',
  'maxCells',
  'maxClonedLength',
  'maxDepth',
  'maxInputSize',
  'maxLinks',
  'maxMatches',
  'maxNodes',
  'maxRepeatedLength',
  'maxResolvedLength',
  'maxSrcdocDepth',
  'maxTokenLength',
] as const;

export type AllLimits = Partial<Record<(typeof LIMIT_NAMES)[number], number>>;

/** A value from `options.limits`, or its default, once it is sure to be usable. */
export function checkLimit(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError(`options.limits.${name} must be a number from 0 to Infinity.`);
}

/** With as many small elements as they can have, so many attributes fit in a heap of 1 GB. */
export const DEFAULT_MAX_ATTRIBUTES = 2_000_000;

/** The most bytes of one page. */
export const DEFAULT_MAX_INPUT_SIZE = 256 * 2 ** 20;
