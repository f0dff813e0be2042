// Everything CI checks: the lockfile, the build, types, lint and tests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, pnpm, root } from './workspace.mjs';

// A download address in the lockfile would tie every install to the registry that wrote it.
const addresses = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8')
  .split('\n')
  .filter((line) => /tarball:|https?:\/\//.test(line) && !line.includes('deprecated:'));
if (addresses.length > 0) {
  console.error(`pnpm-lock.yaml must hold no URL, but has:\n${addresses.join('\n')}`);
  process.exit(1);
}

install();
pnpm(['exec', 'turbo', 'run', 'build', 'typecheck', '--output-logs=errors-only'], 1);
pnpm(['exec', 'tsc', '--project', 'scripts'], 1);
pnpm(['run', 'lint'], 1);
pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)], 1);
