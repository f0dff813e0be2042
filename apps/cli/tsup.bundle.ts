import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

// A copy that needs no node_modules, for installing the repository itself from a Git URL.
export default defineConfig(({ outDir = '../../dist' }) => ({
  entry: ['src/main.ts', 'src/worker.ts'],
  outDir,
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  // In chunks, so that a command loads only the libraries that it uses.
  splitting: true,
  clean: true,
  // The CommonJS libraries in the bundle expect `__filename` and `require`.
  shims: true,
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  // So that the folder also works by itself, as it has to on the machines of a cluster.
  onSuccess: () => writeFile(`${outDir}/package.json`, '{ "type": "module" }\n'),
}));
