import { execFile } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { writeFiles } from '@x/test-support/files';
import { expect } from 'vitest';
import { forUsers, published, tarballName, withDependencies } from '../../../scripts/packing.mjs';
import { readManifest, readWorkspace, root } from '../../../scripts/workspace.mjs';

export { forUsers, published, readManifest, readWorkspace, root, tarballName, withDependencies };

/** Only ends a hang: an install with empty caches takes minutes on a slow line. */
export const INSTALL_TIMEOUT = 900_000;

const GENERATED = new Set([
  '.git',
  '.shared',
  '.turbo',
  'coverage',
  'dist',
  'node_modules',
  'tarballs',
]);

export const libraries = published.filter((manifest) => !manifest.bin);

/** What users import from a library, and the file of its types. */
export const entryPoints = ({ name, exports }) =>
  Object.entries(exports)
    .filter(([path]) => path !== './package.json')
    .map(([path, { types }]) => ({ specifier: name + path.slice(1), types }));

// What the test runner and the package managers above it add. A user's shell has none of it.
const INHERITED =
  /^(NODE_PATH|INIT_CWD|FORCE_COLOR|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_(?!config_).*|npm_config_(call|local_prefix|package|user_agent|yes))$/;

export const userEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Runs a program as a user would and gives its output. If it fails, the error holds all it said. */
export async function run(cwd, program, args, env = userEnv) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Commits a copy of the working tree, so that tests see changes that are not committed yet. */
export async function scratchClone(folder) {
  await cp(root, folder, {
    recursive: true,
    filter: (path) => path === root || !GENERATED.has(basename(path)),
  });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(folder, 'git', ['init', '--initial-branch=main']);
  await run(folder, 'git', ['add', '.']);
  await run(folder, 'git', [
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '-m',
    'Copy',
  ]);
  return folder;
}

/** Runs the `tagsift` that is installed in a project, also on worker threads. */
export async function expectWorkingCommand(project) {
  const tagsift = (...args) => run(project, join(project, 'node_modules/.bin/tagsift'), args);
  writeFiles(project, { 'site/a.html': '<p>one', 'site/b.html': '<p>two &amp; three' });
  const { version } = published.find(({ name }) => name === '@x/cli');
  expect(await tagsift('--version')).toBe(`${version}\n`);
  expect(await tagsift('encode', 'a b')).toBe('a%20b\n');
  expect(await tagsift('encode', '--charset', 'gbk', '中')).toBe('%D6%D0\n');
  const text = await tagsift('select', 'p', '-t', 'site');
  expect(text).toMatch(/one\n.*two & three\n$/);
  expect(await tagsift('select', 'p', '-t', 'site', '--jobs', '2')).toBe(text);
  expect(JSON.parse(await tagsift('extract', 'site/b.html')).content).toBe('two & three');
  expect(await tagsift('sanitize', 'site/b.html')).toBe('<p>two &amp; three</p>');
}
