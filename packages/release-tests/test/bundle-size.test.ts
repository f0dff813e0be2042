import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { libraries } from './support.js';

/** What a browser downloads for a module of a user's: bundled, minified and gzipped. */
async function bundle(library, contents) {
  // From its own folder, a package's name resolves through its `exports`, as it does for users.
  const { folder } = libraries.find(({ name }) => name === library);
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  return gzipSync(outputFiles[0].contents).length;
}

test.each([
  ['getAttribute', '@x/html-ast', 1000],
  ['selectAll', '@x/html-query', 20_000],
])('%s of %s bundles to under %i bytes', async (name, library, most) => {
  expect(await bundle(library, `export { ${name} } from '${library}';`)).toBeLessThan(most);
});
