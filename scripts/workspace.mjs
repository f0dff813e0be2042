// Installs and builds the workspace on a machine that has only Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

const { packageManager } = readManifest(root);
const GENERATED = new Set(['node_modules', 'dist', '.turbo', 'coverage', 'test']);
const ROOT_INPUTS = [
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.base.json',
  'tsup.base.ts',
  'scripts/enclose.mjs',
  'scripts/licences.mjs',
];

/**
 * The manifest of every workspace package, with its `folder`.
 * @returns {{ name: string, version: string, private?: boolean, bin?: object, dependencies?: object, folder: string }[]}
 */
export function readWorkspace(top = root) {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(top, group)).map((name) => join(top, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...readManifest(folder), folder }));
}

/** @param {string} folder */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * Runs the pinned pnpm, and ends this process if it fails. It gets no stdin and by default
 * writes to stderr, which leaves both ends of a pipe to the program that runs afterwards.
 * @param {string[]} args
 * @param {1 | 2 | 'ignore'} output
 */
export function pnpm(args, output = 2) {
  const command = ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...args];
  const { status, error } = spawnSync('npm', command, {
    cwd: root,
    stdio: ['ignore', output, 2],
    shell: process.platform === 'win32',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_loglevel: 'warn' },
  });
  if (error) console.error(`Could not run npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} filters Limits the install to some packages, as `--filter=NAME`. */
export function install(filters = []) {
  pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false', ...filters]);
}

/** @param {string[]} filters Limits the build to some packages, as `--filter=NAME`. */
export function build(filters = []) {
  pnpm(['exec', 'turbo', 'run', 'build', ...filters, '--output-logs=errors-only']);
}

/**
 * Installs, then builds an app and all it depends on, unless no source has changed since.
 * @param {string} app A folder name under apps/.
 */
export function ensureBuilt(app) {
  unlessFresh(app, join('apps', app, 'dist'), () => {
    install();
    build([`--filter=@x/${app}`]);
  });
}

/**
 * Runs a step, unless its output exists and no source has changed since it last ran.
 * @param {string} name
 * @param {string} output A path in the repository.
 * @param {() => void} step
 */
export function unlessFresh(name, output, step) {
  const stamp = join(root, 'node_modules', '.cache', `built-${name}`);
  const hash = hashSources();
  const isBuilt = existsSync(stamp) && existsSync(join(root, output));
  if (isBuilt && readFileSync(stamp, 'utf8') === hash) return;
  step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, hash);
}

/** @returns {string} */
function hashSources() {
  const hash = createHash('sha256');
  for (const file of [...ROOT_INPUTS, ...sourceFiles('packages'), ...sourceFiles('apps')]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourceFiles(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !GENERATED.has(entry.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(path) : [path];
    });
}
