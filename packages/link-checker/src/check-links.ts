import { LinkChecker } from './link-checker.js';
import type { CheckOptions, Report } from './types.js';

/**
 * Finds the broken links in the pages of a folder, and in the style sheets that they use. URLs
 * resolve as on a static server, and nothing is fetched.
 */
export async function checkLinks(folder: string, options: CheckOptions = {}): Promise<Report> {
  const checker = new LinkChecker(folder, options);
  await checker.addAll();
  return checker.report();
}
