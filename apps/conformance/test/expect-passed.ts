import { expect } from 'vitest';
import { describeFailures, type Outcome } from '../src/outcome.js';

/** Fails, with details, unless exactly this many cases ran and every one passed. */
export function expectPassed({ cases, failed, failures }: Outcome, count: number): void {
  expect({ cases, failed }, `\n${describeFailures(failures)}\n`).toEqual({
    cases: count,
    failed: 0,
  });
}
