// Usage: tarballs.mjs [FOLDER] [--skip-build]. Packs every published package, into tarballs/ by default.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { pack, published, tarballName } from './packing.mjs';
import { root } from './workspace.mjs';

const { values, positionals } = parseArgs({
  options: { 'skip-build': { type: 'boolean' } },
  allowPositionals: true,
});
const [chosen] = positionals;
const folder = chosen ? resolve(process.env.INIT_CWD ?? '', chosen) : join(root, 'tarballs');
const names = published.map(({ name }) => name);

// Older versions would be caught by `tarballs/*.tgz`. A folder of the user's own is never emptied.
if (!chosen) rmSync(folder, { recursive: true, force: true });
pack(names, folder, { skipBuild: values['skip-build'] });
for (const name of names) console.log(join(folder, tarballName(name)));
