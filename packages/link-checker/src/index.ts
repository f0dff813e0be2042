export { checkLinks } from './check-links.js';
export { LinkChecker } from './link-checker.js';
export type { BrokenCode, BrokenLink, CheckOptions, Finding, Report } from './types.js';
