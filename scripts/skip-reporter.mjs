/**
 * Lists why tests were skipped. With TAGSIFT_NO_SKIPS set, as in CI, a skip fails the run.
 * @type {import('vitest/node').Reporter}
 */
export const skipReporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    /** @type {Map<string, number>} */
    const reasons = new Map();
    for (const test of skipped) {
      const result = test.result();
      const reason = (result.state === 'skipped' && result.note) || 'no reason given';
      reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
    }
    for (const [reason, count] of reasons) console.log(`Skipped ${count}: ${reason}`);
    if (skipped.length > 0 && process.env.TAGSIFT_NO_SKIPS) {
      console.error('TAGSIFT_NO_SKIPS is set, so a skipped test is a failure.');
      process.exitCode = 1;
    }
  },
};
