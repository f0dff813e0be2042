import { availableParallelism, cpus } from 'node:os';
import { markdownTable } from 'markdown-table';
import { median } from './statistics.js';
import type { Target } from './suite.js';

/** Our figures beside a peer's. */
export interface Comparison {
  work: string;
  against: string;
  /** A figure for each run. */
  ours: number[];
  theirs: number[];
  /** What the figures measure, such as `MB/s` or `ms`. The ratio shown is ours over theirs. */
  unit: string;
  target?: Target | undefined;
}

/** What the figures were measured on. */
export function machine(): string {
  const cpu = cpus()[0]?.model.trim() ?? 'unknown CPU';
  return `Node ${process.versions.node}, ${cpu}, ${availableParallelism()} cores`;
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
  const head = ['Work', 'Against', 'Ours', 'Theirs', 'Ratio', 'Spread', 'Target', 'Result'];
  printTable(head, comparisons.map(toCells), 'llrrrrll');
}

/** A ratio is taken within each run, where both sides met the same machine. The median counts. */
export function toCells({ work, against, ours, theirs, unit, target }: Comparison): string[] {
  const ratios = ours.map((value, run) => value / (theirs[run] as number));
  const ends = [Math.min(...ratios), Math.max(...ratios)];
  return [
    work,
    against,
    `${figure(median(ours))} ${unit}`,
    `${figure(median(theirs))} ${unit}`,
    median(ratios).toFixed(2),
    ratios.length > 1 ? ends.map((ratio) => ratio.toFixed(2)).join(' to ') : '',
    ...(target ? judge(median(ratios), target) : ['', '']),
  ];
}
