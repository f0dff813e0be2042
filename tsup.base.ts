import { basename, resolve } from 'node:path';
import type { Options } from 'tsup';

/** How every library is built: one ES module with types and a source map, for any runtime. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  sourcemap: true,
  clean: true,
};

/**
 * The same, but with what `src/enclosed.ts` exports in a file of its own, all inside one function.
 * That makes the parser about a tenth faster: V8 assumes that a module's top-level names may be
 * reassigned, and checks each function and table at every use. In a function it can see that they
 * never are. A bundler keeps that file whole or not at all, and takes from the rest what is used.
 *
 * The file has its own copy of every helper. `shared` names the modules that must exist only once.
 */
export function hotLibrary({ shared }: { shared: string[] }): Options {
  const sources = ['index', 'enclosed', ...shared].map((name) => resolve('src', `${name}.ts`));
  return {
    ...library,
    entry: Object.fromEntries(sources.map((source) => [basename(source, '.ts'), source])),
    dts: { entry: 'src/index.ts' },
    splitting: false,
    esbuildPlugins: [
      {
        name: 'import-other-entries',
        setup(build) {
          build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
            const isEntry = sources.includes(resolve(resolveDir, path.replace(/\.js$/, '.ts')));
            if (kind !== 'import-statement' || !isEntry) return undefined;
            return { path: `./${basename(path)}`, external: true };
          });
        },
      },
    ],
    plugins: [
      {
        name: 'enclose',
        renderChunk: (code, { path }) =>
          basename(path) === 'enclosed.js' ? { code: enclose(code) } : undefined,
      },
    ],
  };
}

/** Every line of code stays where it is, so the source map still holds. */
function enclose(code: string): string {
  const imports: string[] = [];
  const body = code.replace(/^import [^;]+;$/gm, (statement) => {
    imports.push(statement.replaceAll('\n', ' '));
    return statement.replace(/.+/g, '');
  });
  const [exportList, names] = /^export \{([\w\s,]+)\};$/m.exec(body) ?? [];
  if (!exportList || !names) {
    throw new Error('The bundle does not have the layout that `enclose` expects.');
  }
  // Renamed on the way out, since a name that is both imported and exported is taken already.
  const pairs = names.split(',').map((entry) => entry.trim().split(' as '));
  const outer = pairs.map(([local]) => `${local}$`);
  const exports = pairs.map(([local, exported = local]) => `${local}$ as ${exported}`);
  const closing = `return [${pairs.map(([local]) => local)}];\n})();\nexport { ${exports.join(', ')} };`;
  return `${imports.join(' ')} const [${outer}] = (() => { ${body.replace(exportList, () => closing)}`;
}
