import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { needsFolder } from '@x/test-support/needs';
import { listShared } from '@x/test-support/shared';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copyFromGit } from '../../../scripts/copy-from-git.mjs';
import { sources } from '../../../scripts/sources.mjs';

const scratch = scratchFolder();
const upstream = join(scratch, 'upstream');
const git = (...args) =>
  execFileSync('git', args, { cwd: upstream, encoding: 'utf8', stdio: 'pipe' }).trim();

function commit(files) {
  writeFiles(upstream, files);
  git('init');
  git('config', 'uploadpack.allowFilter', 'true');
  git('add', '.');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Change');
  return git('rev-parse', 'HEAD');
}

const pinned = commit({
  'suite/a.dat': 'pinned\n\0',
  'suite/b.dat': 'two\nlines\n',
  'suite/scripted_c.dat': 'left out',
  'suite/deeper/d.dat': 'left out',
  'files/12345.html': 'page',
});
const later = commit({ 'suite/a.dat': 'later' });

const source = {
  repository: pathToFileURL(upstream).href,
  commit: pinned,
  files: { 'tests/': 'suite/*.dat', 'pages/123.html': 'files/123*.html' },
  except: ['scripted_'],
};
const expected = {
  'pages/123.html': 'page',
  'tests/a.dat': 'pinned\n\0',
  'tests/b.dat': 'two\nlines\n',
};

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter(
    (path) => path !== 'sources.json' && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

test.each([
  ['full', pinned],
  ['short', pinned.slice(0, 8)],
])('the chosen files come as they are at a commit, given its %s hash', (name, hash) => {
  copyFromGit([{ ...source, commit: hash }], join(scratch, name));
  expect(contentsOf(join(scratch, name))).toEqual(expected);
});

test("a user's Git settings change no line end", () => {
  writeFiles(scratch, { gitconfig: '[core]\nautocrlf = true\n' });
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(scratch, 'gitconfig'));
  onTestFinished(() => vi.unstubAllEnvs());
  copyFromGit([source], join(scratch, 'windows'));
  expect(contentsOf(join(scratch, 'windows'))).toEqual(expected);
});

test('nothing is fetched again until the sources change', () => {
  const folder = join(scratch, 'twice');
  copyFromGit([source], folder);
  renameSync(upstream, `${upstream}-away`);
  try {
    copyFromGit([source], folder);
  } finally {
    renameSync(`${upstream}-away`, upstream);
  }
  copyFromGit([{ ...source, commit: later, files: { 'a.dat': 'suite/a.dat' } }], folder);
  expect(contentsOf(folder)).toEqual({ 'a.dat': 'later' });
});

test.each([
  ['git fetch', { commit: '1'.repeat(40) }],
  ['gone/* matches 0 files', { files: { 'tests/': 'gone/*' } }],
  ['suite/*.dat matches 2 files', { files: { 'one.dat': 'suite/*.dat' } }],
])('a failure names its cause and keeps what was there: %s', (cause, change) => {
  const folder = join(scratch, 'kept');
  copyFromGit([source], folder);
  expect(() => copyFromGit([source, { ...source, ...change }], folder)).toThrow(cause);
  expect(contentsOf(folder)).toEqual(expected);
  expect(readdirSync(scratch).filter((name) => name.startsWith('kept'))).toEqual(['kept']);
});

test("a folder of the user's own is never replaced", () => {
  const folder = writeFiles(join(scratch, 'own'), { 'notes.txt': 'mine' });
  expect(() => copyFromGit([source], folder)).toThrow('Move it away first');
  expect(contentsOf(folder)).toEqual({ 'notes.txt': 'mine' });
});

test('the sources name the saved pages that the tests count on', (context) => {
  needsFolder('pages')(context);
  const paths = sources.flatMap(({ files }) => Object.keys(files));
  const saved = listShared('pages', '.html').map((name) => `pages/${name}`);
  expect(paths.filter((path) => path.startsWith('pages/')).sort()).toEqual(saved);
});
