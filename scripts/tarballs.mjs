// Usage: tarballs.mjs [FOLDER] [--skip-build]. Packs every published package, into tarballs/ by default.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, install, pnpm, readWorkspace, root } from './workspace.mjs';

const published = readWorkspace().filter((manifest) => !manifest.private);
const filters = published.map(({ name }) => `--filter=${name}`);

const { values, positionals } = parseArgs({
  options: { 'skip-build': { type: 'boolean' } },
  allowPositionals: true,
});
const [chosen] = positionals;
const folder = chosen ? resolve(process.env.INIT_CWD ?? '', chosen) : join(root, 'tarballs');

if (!values['skip-build']) {
  install();
  build(filters);
}
// Older versions would be caught by `tarballs/*.tgz`. A folder of the user's own is never emptied.
if (!chosen) rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
// pnpm, unlike npm, turns `workspace:` ranges into versions and adds the repository's LICENSE.
pnpm([...filters, 'pack', '--pack-destination', folder], 'ignore');
for (const name of readdirSync(folder)) {
  if (/^x-.*\.tgz$/.test(name)) console.log(join(folder, name));
}
