import { availableParallelism, cpus } from 'node:os';
import { markdownTable } from 'markdown-table';

/** The bound that a ratio should keep to. */
export type Target = { atLeast: number } | { atMost: number };

/** One of our figures beside a peer's. */
export interface Comparison {
  work: string;
  against: string;
  ours: number;
  theirs: number;
  /** What both figures measure, such as `MB/s` or `ms`. The ratio shown is ours over theirs. */
  unit: string;
  target?: Target | undefined;
}

/** What the figures were measured on. */
export function machine(): string {
  const cpu = cpus()[0]?.model.trim() ?? 'unknown CPU';
  return `Node ${process.versions.node}, ${cpu}, ${availableParallelism()} cores`;
}

/** Millions of bytes per second. */
export function megabytesPerSecond(bytes: number, milliseconds: number): number {
  return bytes / 1000 / milliseconds;
}

/** A figure to three significant digits, which is more than timings can promise. */
export function figure(value: number): string {
  return value.toLocaleString('en-US', {
    minimumSignificantDigits: 3,
    maximumSignificantDigits: 3,
  });
}

/** The target in words, and whether the ratio meets it. */
export function judge(ratio: number, target: Target): [string, string] {
  const [words, isMet] =
    'atLeast' in target
      ? [`at least ${target.atLeast}`, ratio >= target.atLeast]
      : [`at most ${target.atMost}`, ratio <= target.atMost];
  return [words, isMet ? 'met' : 'missed'];
}

/** Prints a Markdown table that is also aligned as plain text. `align` has `l` or `r` per column. */
export function printTable(head: string[], rows: string[][], align: string): void {
  console.log(`${markdownTable([head, ...rows], { align: [...align] })}\n`);
}

/** Prints a table with each comparison's ratio, and whether that meets its target. */
export function printComparisons(comparisons: Comparison[]): void {
  const rows = comparisons.map(({ work, against, ours, theirs, unit, target }) => [
    work,
    against,
    `${figure(ours)} ${unit}`,
    `${figure(theirs)} ${unit}`,
    (ours / theirs).toFixed(2),
    ...(target ? judge(ours / theirs, target) : ['', '']),
  ]);
  printTable(['Work', 'Against', 'Ours', 'Theirs', 'Ratio', 'Target', 'Result'], rows, 'llrrrll');
}
