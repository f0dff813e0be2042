import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Options } from 'tsup';
import { enclose } from './scripts/enclose.mjs';

/** How every library is built: ES modules with types and source maps, for any runtime. */
export const library: Options = {
  entry: entryPoints(),
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  sourcemap: true,
  clean: true,
};

/**
 * The same, but with what `src/enclosed.ts` exports in a file of its own, all inside one function.
 * A bundler keeps that file whole or not at all, and takes from the rest what is used.
 *
 * The file has its own copy of the package's helpers. `shared` names those that must exist only once.
 */
export function hotLibrary({ shared }: { shared: string[] }): Options {
  const sources = ['index', 'enclosed', ...shared].map((name) => resolve('src', `${name}.ts`));
  return {
    ...library,
    entry: Object.fromEntries(sources.map((source) => [basename(source, '.ts'), source])),
    dts: { entry: 'src/index.ts' },
    splitting: false,
    esbuildPlugins: [importedAsFiles(sources)],
    plugins: [
      {
        name: 'enclose',
        renderChunk: (code, { path }) =>
          basename(path) === 'enclosed.js' ? { code: enclose(code) } : undefined,
      },
    ],
  };
}

/** A library in which these modules are files of their own, so that a bundle can load them apart. */
export function libraryWithFiles(names: string[]): Options {
  const sources = names.map((name) => resolve('src', `${name}.ts`));
  return {
    ...library,
    entry: [...entryPoints(), ...names.map((name) => `src/${name}.ts`)],
    dts: { entry: entryPoints() },
    esbuildPlugins: [importedAsFiles(sources)],
  };
}

/** Keeps an import of one of these entries, where esbuild would copy or move its code. */
function importedAsFiles(sources: string[]): NonNullable<Options['esbuildPlugins']>[number] {
  return {
    name: 'imported-as-files',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        const isEntry = sources.includes(resolve(resolveDir, path.replace(/\.js$/, '.ts')));
        if (kind !== 'import-statement' || !isEntry) return undefined;
        return { path: `./${basename(path)}`, external: true };
      });
    },
  };
}

/** The source of each entry in the `exports` of the package that is being built. */
function entryPoints(): string[] {
  const { exports = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
  return Object.keys(exports)
    .filter((path) => path !== './package.json')
    .map((path) => `src/${path === '.' ? 'index' : basename(path)}.ts`);
}
