// Built for a quick start, since scripts call the command in loops. Every library is bundled, so the
// folder also works by itself, as it has to from a Git URL and on the machines of a cluster.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';
import { licencesOf } from '../../scripts/licences.mjs';

/** CommonJS, since on Node 20 only a script can have a code cache. See src/start. */
const output = { dir: 'dist', format: 'cjs', strict: true, sourcemap: true };

/** The tables of the Chinese, Japanese and Korean encodings. Few runs need them, and so read them. */
const tablesApart = {
  name: 'tables-apart',
  resolveId: {
    filter: { id: /multi-byte\.encodings\.json$/ },
    async handler(specifier, importer) {
      const { id } = await this.resolve(specifier, importer);
      this.emitFile({ type: 'asset', fileName: basename(id), source: readFileSync(id) });
      return { id: `./${basename(id)}`, external: true };
    },
  },
};

const otherFiles = {
  name: 'other-files',
  generateBundle(_options, bundle) {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    const bundled = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    emit('THIRD-PARTY-NOTICES.txt', licencesOf(bundled));
    emit('package.json', '{ "type": "commonjs" }\n');
  },
};

export default defineConfig([
  // Each `import()` starts a chunk, so a command loads only the libraries that it uses.
  {
    input: ['src/cli.ts', 'src/worker.ts'],
    platform: 'node',
    plugins: [tablesApart, otherFiles],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: 'allow-extension',
    output: {
      ...output,
      cleanDir: true,
      dynamicImportInCjs: false,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: 'products-and-posts', test: /dist.read-(?:posts|product)\.js$/ }],
      },
      // Exports are getters. V8 only inlines them if their object shares its shape with no other.
      intro: 'Object.setPrototypeOf(exports, {});',
      // Less text is quicker to scan. Names stay, for profiles and stack traces.
      minify: { compress: false, mangle: false },
      comments: false,
      charset: 'ascii',
      sourcemapExcludeSources: true,
    },
  },
  // By itself, so that it shares no chunk with what it loads.
  { input: 'src/main.ts', platform: 'node', output },
]);
