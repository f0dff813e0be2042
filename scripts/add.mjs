// Usage: add.mjs PROJECT PACKAGE... [--pnpm] [--skip-build]. Installs packages, and those that they
// need, in another project. Their tarballs go into its vendor/ folder.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { pack, published, tarballName, withDependencies } from './packing.mjs';
import { readManifest } from './workspace.mjs';

const CHOICES = published.map(({ name }) => name.replace('@x/', ''));
const USAGE = `Usage: npm run add -- PROJECT PACKAGE... [--pnpm]\nPackages: ${CHOICES.join(', ')}`;

const { values, positionals } = parseArgs({
  options: { pnpm: { type: 'boolean' }, 'skip-build': { type: 'boolean' } },
  allowPositionals: true,
});
const [folder = '', ...names] = positionals;
const project = resolve(process.env.INIT_CWD ?? '', folder);
const wanted = names.map((name) => name.replace(/^@x\//, ''));
const unknown = wanted.find((name) => !CHOICES.includes(name));
if (wanted.length === 0) stop(USAGE);
if (unknown !== undefined) stop(`There is no package "${unknown}".\n${USAGE}`);
if (!existsSync(project)) stop(`There is no folder ${project}.`);

// Without one, the package manager would install into a project further up.
if (!existsSync(join(project, 'package.json')))
  writeFileSync(join(project, 'package.json'), '{}\n');
const needed = withDependencies(...wanted.map((name) => `@x/${name}`));
pack(needed, join(project, 'vendor'), { skipBuild: values['skip-build'] });

const tarballs = needed.map((name) => `./vendor/${tarballName(name)}`);
const pnpmRoot = findPnpmRoot(project) ?? (values.pnpm ? project : null);
if (pnpmRoot === null) {
  run('npm', ['install', ...tarballs]);
} else {
  await override(pnpmRoot);
  run('pnpm', ['add', '--ignore-workspace-root-check', ...tarballs]);
}

/**
 * The top of the pnpm project or workspace that a folder is part of, if there is one.
 * @param {string} start
 */
function findPnpmRoot(start) {
  const has = (/** @type {string} */ at, /** @type {string} */ name) => existsSync(join(at, name));
  if (has(start, 'package-lock.json')) return null;
  for (let at = start; at !== dirname(at); at = dirname(at)) {
    if (has(at, 'pnpm-workspace.yaml')) return at;
  }
  const namesPnpm = readManifest(start).packageManager?.startsWith('pnpm@');
  return namesPnpm || has(start, 'pnpm-lock.yaml') ? start : null;
}

/**
 * pnpm resolves each package's dependencies on their own, and would ask the registry for ours.
 * @param {string} top
 */
async function override(top) {
  const overrides = needed.map((name) => {
    const path = relative(top, join(project, 'vendor', tarballName(name)));
    return [name, `file:${path.replaceAll(sep, '/')}`];
  });
  // Overrides in package.json hide those of the workspace file.
  if (existsSync(join(top, 'package.json')) && readManifest(top).pnpm?.overrides) {
    const settings = overrides.map(([name, path]) => `pnpm.overrides.${name}=${path}`);
    run('npm', ['pkg', 'set', ...settings], top);
    return;
  }
  const { parseDocument } = await import('yaml');
  const file = join(top, 'pnpm-workspace.yaml');
  const settings = parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : '');
  for (const [name, path] of overrides) settings.setIn(['overrides', name], path);
  writeFileSync(file, settings.toString());
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args, cwd = project) {
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'inherit', shell });
  if (error) stop(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(2);
}
