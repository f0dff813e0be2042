// Downloads the public suites and the saved pages into .shared/, where the tests look for them.
import { join } from 'node:path';
import { copyFromGit } from './copy-from-git.mjs';
import { sources } from './sources.mjs';
import { root } from './workspace.mjs';

const folder = join(root, '.shared');
try {
  copyFromGit(sources, folder, ({ repository, commit }) => {
    console.error(`Fetching ${repository} at ${commit.slice(0, 8)}`);
  });
  console.error(`${folder} is up to date.`);
} catch (error) {
  console.error(error instanceof Error ? error.message.trim() : error);
  process.exitCode = 1;
}
