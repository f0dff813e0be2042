import { loadPages } from '@x/test-support/shared';
import { withComparison } from '../browser/compare.js';
import type { Failure, Outcome } from '../outcome.js';

/** Every saved page gives Chromium's tree, quirks mode and serialization. */
export function checkPages(): Promise<Outcome> {
  const pages = loadPages();
  return withComparison(async (compare) => {
    const failures: Failure[] = [];
    for (const { name, html } of pages) {
      const [failure] = await compare([{ input: html }]);
      if (failure) failures.push({ ...failure, name });
    }
    return { cases: pages.length, failed: failures.length, failures };
  });
}
