import type { Options } from 'tsup';
import cli from './tsup.config.js';

/** A copy that needs no node_modules, for installing the repository itself from a Git URL. */
const bundle: Options = {
  ...cli,
  outDir: '../../dist',
  noExternal: [/./],
  // The CommonJS libraries in the bundle expect `require` and `__filename`.
  shims: true,
  banner: {
    js: `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`,
  },
};

export default bundle;
