// Usage: reference.mjs [FOLDER] [--skip-build]. Writes the API reference, from the doc comments.
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { forUsers } from './packing.mjs';
import { build, install, root } from './workspace.mjs';

const { values, positionals } = parseArgs({
  options: { 'skip-build': { type: 'boolean' } },
  allowPositionals: true,
});
const folder = resolve(process.env.INIT_CWD ?? '.', positionals[0] ?? join(root, 'reference'));
if (!values['skip-build']) {
  install();
  build(forUsers.map(({ name }) => `--filter=${name}`));
}

// Not at the top, since a fresh clone has it only now.
const { Application, Converter } = await import('typedoc');
// The built declarations, in which one package's use of another's type is that very type.
const entryPoints = forUsers.map((library) => join(library.folder, 'dist/index.d.ts'));
const typedoc = await Application.bootstrap({
  name: 'tagsift',
  entryPoints,
  tsconfig: join(root, 'scripts/tsconfig.reference.json'),
  readme: 'none',
  disableSources: true,
  excludePrivate: true,
  excludeExternals: true,
  externalPattern: ['**/node_modules/**'],
  validation: { notExported: false, notDocumented: true, invalidLink: true },
  requiredToBeDocumented: ['Class', 'Function', 'Interface', 'TypeAlias', 'Variable'],
});
typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const module of project.children ?? []) {
    module.name = `@x/${basename(module.name.replace(/\/dist$/, ''))}`;
  }
});

const project = await typedoc.convert();
if (project) {
  typedoc.validate(project);
  await typedoc.generateDocs(project, folder);
  console.error(`Open ${join(folder, 'index.html')}`);
}
process.exitCode = typedoc.logger.hasErrors() || typedoc.logger.hasWarnings() ? 1 : 0;
