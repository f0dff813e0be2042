import { defineConfig } from 'vitest/config';
import { skipReporter } from './scripts/skip-reporter.mjs';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    reporters: ['default', skipReporter],
    // Generous, because no test measures time: this only ends a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages are loaded by Node itself, as users load them.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    coverage: { include: ['packages/*/src/**'] },
  },
});
