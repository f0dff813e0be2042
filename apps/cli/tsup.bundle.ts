import { defineConfig } from 'tsup';

// A copy that needs no node_modules, for installing the repository itself from a Git URL.
export default defineConfig({
  entry: ['src/main.ts', 'src/worker.ts'],
  outDir: '../../dist',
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
});
