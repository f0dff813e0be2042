import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { scratchFolder } from '@x/test-support/files';
import { expect, test } from 'vitest';
import { entryPoints, libraries } from './support.js';

const scratch = scratchFolder();
const HEADER = '<!-- biome-ignore-all format: written by `npm run api`, checked by `npm test` -->';

const configure = (folder, types) =>
  ExtractorConfig.prepare({
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, types),
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'nodenext', target: 'es2022', strict: true, types: [] },
          files: [types],
        },
      },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: scratch,
        reportTempFolder: scratch,
        // A type that is not exported but appears in a signature is part of the promise too.
        includeForgottenExports: true,
      },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
  });

// One program for all entry points, since loading TypeScript's own declarations takes the longest.
const compilerState = CompilerState.create(configure(libraries[0].folder, libraries[0].types), {
  additionalEntryPoints: libraries.flatMap((library) =>
    entryPoints(library).map(({ types }) => join(library.folder, types)),
  ),
});

/** The declarations of one entry point, as a Markdown code block. */
function declarations(folder, types) {
  const messageCallback = (message) => {
    message.handled = true;
  };
  const { errorCount } = Extractor.invoke(configure(folder, types), {
    compilerState,
    localBuild: true,
    messageCallback,
  });
  expect(errorCount).toBe(0);
  const report = readFileSync(join(scratch, 'report.api.md'), 'utf8');
  // Release tags and doc comments are not part of the API, so the notes about them are left out.
  const code = report
    .slice(report.indexOf('```ts'))
    .replace(/^ *\/\/ (@public|\(undocumented\)|\(No @package).*\n/gm, '');
  return code.replace(/^```ts\n+/, '```ts\n').replace(/\n+```\n$/, '\n```');
}

test.each(libraries.map((library) => [library.name, library]))(
  '%s has the API in its report (after a deliberate change: npm run api)',
  async (_name, library) => {
    const sections = entryPoints(library).map(
      ({ specifier, types }) => `# ${specifier}\n\n${declarations(library.folder, types)}`,
    );
    const report = `${[HEADER, ...sections].join('\n\n')}\n`;
    await expect(report).toMatchFileSnapshot(join(library.folder, 'api-report.md'));
  },
);
