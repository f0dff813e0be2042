// Fills a folder with chosen files of Git repositories, each as it is at one commit.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';

/**
 * @typedef {object} Source
 * @property {string} repository
 * @property {string} commit
 * @property {Record<string, string>} files For each path to write, a glob in the repository. A path
 *   that ends in `/` takes every match under its own name; any other needs exactly one.
 * @property {string[]} [except] Files whose names start with one of these are left out.
 */

const FULL_HASH_LENGTH = 40;

/**
 * Replaces the folder, unless it was made from the same sources. A failure leaves it as it was.
 * @param {Source[]} sources
 * @param {string} folder
 * @param {(source: Source) => void} [onFetch]
 */
export function copyFromGit(sources, folder, onFetch) {
  const record = JSON.stringify(sources, null, 2);
  const recordIn = (/** @type {string} */ place) => join(place, 'sources.json');
  if (existsSync(recordIn(folder))) {
    if (readFileSync(recordIn(folder), 'utf8') === record) return;
  } else if (existsSync(folder)) {
    throw new Error(`${folder} was not made by a download. Move it away first.`);
  }

  const scratch = mkdtempSync(`${folder}-`);
  try {
    const result = join(scratch, 'result');
    for (const source of sources) {
      onFetch?.(source);
      const checkout = mkdtempSync(join(scratch, 'checkout-'));
      checkOut(source, checkout);
      copyFiles(source, checkout, result);
    }
    writeFileSync(recordIn(result), record);
    rmSync(folder, { recursive: true, force: true });
    renameSync(result, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Fetches no other files than the wanted ones, since WPT has over a hundred thousand.
 * @param {Source} source
 * @param {string} checkout
 */
function checkOut({ repository, commit, files }, checkout) {
  git(checkout, 'init');
  // Some cases are about line ends, so no setting may convert them.
  mkdirSync(join(checkout, '.git/info'), { recursive: true });
  writeFileSync(join(checkout, '.git/info/attributes'), '* -text\n');
  git(checkout, 'remote', 'add', 'origin', repository);
  const patterns = Object.values(files).map((glob) => `/${glob}`);
  git(checkout, 'sparse-checkout', 'set', '--no-cone', ...patterns);
  // A server only knows full hashes. A short one has to be found in the history.
  const what = commit.length === FULL_HASH_LENGTH ? ['--depth=1', 'origin', commit] : ['origin'];
  git(checkout, 'fetch', '--filter=blob:none', '--no-tags', ...what);
  git(checkout, 'switch', '--detach', commit);
}

/**
 * @param {Source} source
 * @param {string} checkout
 * @param {string} result
 */
function copyFiles({ repository, files, except = [] }, checkout, result) {
  /** @param {string} file */
  const isWanted = (file) =>
    file !== '' && !except.some((start) => basename(file).startsWith(start));
  for (const [path, glob] of Object.entries(files)) {
    const listed = git(checkout, 'ls-files', '-z', '--', `:(glob)${glob}`);
    const matches = listed.split('\0').filter(isWanted);
    const isFolder = path.endsWith('/');
    if (matches.length === 0 || (matches.length > 1 && !isFolder)) {
      throw new Error(`${glob} matches ${matches.length} files in ${repository}.`);
    }
    for (const match of matches) {
      cpSync(join(checkout, match), join(result, path, isFolder ? basename(match) : ''));
    }
  }
}

/**
 * @param {string} cwd
 * @param {string[]} args
 */
function git(cwd, ...args) {
  // In a Git hook, these would point at the project's own repository.
  const env = {
    ...process.env,
    GIT_DIR: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_WORK_TREE: undefined,
  };
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}
