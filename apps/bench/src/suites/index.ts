import type { Suite } from '../suite.js';

/** Every suite, in the order of the report. */
export const suites: Suite[] = [];
