import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { beforeAll, expect, test } from 'vitest';
import { serveExamples } from './example-site.js';
import { findExamples, promisedOutput, readSession } from './markdown.js';
import { forUsers, libraries, readWorkspace, root, run, userEnv } from './support.js';

/** What examples may import besides our libraries. Each is a dependency of this package. */
const PEERS = [
  '@mozilla/readability',
  '@types/express',
  'cheerio',
  'express',
  'js-tiktoken',
  'rehype-stringify',
  'unified',
];

const scratch = scratchFolder();
const withSite = await serveExamples();
const markdownIn = (folder, recursive = false) =>
  (existsSync(folder) ? readdirSync(folder, { recursive }) : [])
    .filter((name) => name.endsWith('.md') && name !== 'CHANGELOG.md')
    .map((name) => join(folder, name));

const examples = [
  ...[root, ...readWorkspace().map(({ folder }) => folder)].flatMap((folder) => markdownIn(folder)),
  ...['docs', 'examples'].flatMap((folder) => markdownIn(join(root, folder), true)),
].flatMap((file) =>
  findExamples(readFileSync(file, 'utf8')).map((example) => [
    `${relative(root, file)}:${example.line}`,
    example,
  ]),
);
const written = (language) => examples.filter(([, example]) => example.language === language);

beforeAll(() => {
  const peers = PEERS.map((name) => ({
    name,
    folder: join(root, 'packages/release-tests/node_modules', name),
  }));
  for (const { name, folder } of [...libraries, ...peers]) {
    const link = join(scratch, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
  }
  writeFiles(scratch, { 'bin/tagsift': '#!/bin/sh\nexec node "$TAGSIFT_MAIN" "$@"\n' });
  chmodSync(join(scratch, 'bin/tagsift'), 0o755);
});

test.each(forUsers.map(({ folder }) => relative(root, folder)))('%s has an example', (folder) => {
  const own = written('js').filter(([place]) => place.startsWith(join(folder, 'README.md')));
  expect(own.length).toBeGreaterThan(0);
});

test.concurrent.each(written('js'))('%s prints what it says', async (place, { code }) => {
  const file = `${place.replace(/\W/g, '-')}.mjs`;
  writeFiles(scratch, { [file]: code });
  expect(await run(root, process.execPath, [...withSite, join(scratch, file)])).toBe(
    promisedOutput(code),
  );
});

test('every example also compiles as strict TypeScript', async () => {
  const files = written('js').map(([place, { code }]) => [
    `${place.replace(/\W/g, '-')}.mts`,
    code,
  ]);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2022',
    noEmit: true,
    skipLibCheck: true,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  const project = writeFiles(join(scratch, 'strict'), {
    ...Object.fromEntries(files),
    'tsconfig.json': { compilerOptions },
  });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  expect(spawnSync(process.execPath, [tsc], { cwd: project, encoding: 'utf8' }).stdout).toBe('');
});

test.each(written('console'))('%s shows what its commands print', async (_place, { code }) => {
  const session = readSession(code);
  // One shell runs the block, so `cd` and `$?` carry over. A NUL ends the output of each command.
  const steps = session.map(({ command }) => `${command}\nlast=$?; printf '\\0'; (exit $last)`);
  const printed = await run(
    root,
    'bash',
    ['-c', ['exec 2>&1 </dev/null', ...steps, 'true'].join('\n')],
    {
      ...userEnv,
      PATH: join(scratch, 'bin') + delimiter + userEnv.PATH,
      TAGSIFT_MAIN: join(root, 'apps/cli/dist/main.js'),
    },
  );
  // Markdown can show neither the carriage returns of CSV nor a final newline.
  const outputs = printed
    .split('\0')
    .map((text) => text.replaceAll('\r\n', '\n').replace(/\n+$/, ''));
  expect(session.map(({ command }, i) => ({ command, output: outputs[i] }))).toEqual(session);
});
