// Usage: start.mjs APP [ARGUMENT...]. Builds apps/APP if needed and runs it where npm was called.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureBuilt, root } from './workspace.mjs';

const [app = 'cli', ...args] = process.argv.slice(2);
ensureBuilt(app);
const { status } = spawnSync(process.execPath, [join(root, 'apps', app, 'dist/main.js'), ...args], {
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
