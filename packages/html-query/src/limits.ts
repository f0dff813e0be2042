/** The limit of this name among a call's `options.limits`, or else its default. */
export function limitOf<Name extends string>(
  limits: { [Key in Name]?: number } | undefined,
  name: Name,
  byDefault: number,
): number {
  const value = limits?.[name] ?? byDefault;
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError(`options.limits.${name} must be a number from 0 to Infinity.`);
}
