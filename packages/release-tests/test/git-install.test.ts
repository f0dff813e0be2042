import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { expect, test } from 'vitest';
import { expectWorkingCommand, INSTALL_TIMEOUT, run, scratchClone } from './support.js';

const scratch = scratchFolder();

test('installing the repository by its Git URL gives a working tagsift', {
  timeout: INSTALL_TIMEOUT,
}, async () => {
  const repository = await scratchClone(join(scratch, 'repository'));
  // npm 12 refuses Git dependencies unless they are allowed. Older versions ignore the setting.
  const project = writeFiles(join(scratch, 'project'), {
    'package.json': { private: true },
    '.npmrc': 'allow-git=all\n',
  });
  await run(project, 'npm', ['install', '--prefer-offline', `git+${pathToFileURL(repository)}`]);
  const installed = readdirSync(join(project, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['tagsift']);
  await expectWorkingCommand(project);
});
