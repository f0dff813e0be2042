// Rewrites each package's api-report.md, which `npm test` holds the public API to.
import { build, install, pnpm } from './workspace.mjs';

install();
build(['--filter=./packages/*']);
pnpm(['exec', 'vitest', 'run', 'packages/release-tests/test/api.test.ts', '--update'], 1);
