import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { expect, test } from 'vitest';
import {
  published,
  readManifest,
  readWorkspace,
  root,
  run,
  scratchClone,
  withDependencies,
} from './support.js';

const scratch = scratchFolder();

/** Runs `changeset version` in a clone, and lists the packages whose version it changes. */
async function bumpedIn(clone) {
  const before = readWorkspace(clone);
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'), 'junction');
  await run(clone, process.execPath, ['node_modules/@changesets/cli/bin.js', 'version']);
  const bumped = before.filter(({ folder, version }) => readManifest(folder).version !== version);
  return bumped.map(({ name }) => name);
}

test.each(['html-encoding', 'html-interop'])(
  'a change to %s bumps it, its dependents and no others',
  async (id) => {
    const name = `@x/${id}`;
    const clone = await scratchClone(join(scratch, id));
    for (const file of readdirSync(join(clone, '.changeset'))) {
      if (file.endsWith('.md')) rmSync(join(clone, '.changeset', file));
    }
    writeFiles(clone, { '.changeset/trial.md': `---\n'${name}': major\n---\n\nA trial change.\n` });

    const bumped = await bumpedIn(clone);
    const direct = published.filter(({ dependencies = {} }) => name in dependencies);
    const reached = published.filter((other) => withDependencies(other.name).includes(name));
    expect(bumped).toEqual(expect.arrayContaining([name, ...direct.map((other) => other.name)]));
    // An indirect dependent is bumped only if the new version between them leaves its range.
    expect(reached.map((other) => other.name)).toEqual(expect.arrayContaining(bumped));
    const changelog = readFileSync(join(clone, 'packages', id, 'CHANGELOG.md'), 'utf8');
    expect(changelog).toContain('A trial change.');
  },
);

test('the waiting changesets apply, and leave no package unreleased', async () => {
  const clone = await scratchClone(join(scratch, 'waiting'));
  await bumpedIn(clone);
  const unreleased = readWorkspace(clone).filter(({ version }) => version === '0.0.0');
  expect(unreleased.filter((manifest) => !manifest.private).map(({ name }) => name)).toEqual([]);
});
