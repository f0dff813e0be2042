// Builds the playground if needed and serves it. Arguments go to `vite preview`, such as --port.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureBuilt, root } from './workspace.mjs';

ensureBuilt('playground');
const args = ['node_modules/vite/bin/vite.js', 'preview', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, args, {
  cwd: join(root, 'apps/playground'),
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
