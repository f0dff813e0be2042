/** Rows up to this deep are indented by their depth, and so keep their place while scrolling. */
const PLAIN_LEVELS = 12;

/**
 * How many steps to indent each of the rows in sight. Only the depths among them take a step, so
 * a child is always to the right of its parent, and never out of sight, however deep they are.
 */
export function indentsOf(depths: number[]): number[] {
  const levels = [...new Set(depths)].sort((a, b) => a - b);
  const first = Math.min(levels[0] ?? 0, Math.max(0, PLAIN_LEVELS - levels.length));
  return depths.map((depth) => first + levels.indexOf(depth));
}
