import type { Suite } from '../suite.js';
import { percent } from './percent.js';

/** Every suite, in the order of the report. */
export const suites: Suite[] = [percent];
