import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Suite } from '../suite.js';

export const growthSuite: Suite = {
  name: 'growth',
  title: 'Growth on awkward shapes',
  run({ quick }) {
    const script = fileURLToPath(new URL('measure-growth.js', import.meta.url));
    const args = [...process.execArgv, '--max-old-space-size=512', script, quick ? '100' : '10000'];
    const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
    if (status !== 0) throw new Error('Its process failed.');
  },
};
