import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { libraries } from './support.js';

/** What a browser downloads for a module of a user's: bundled and minified. */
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
  return outputFiles[0].text;
}

test.each([
  ['getAttribute', '@x/html-ast', 1000],
  ['selectAll', '@x/html-query', 20_000],
])('%s of %s bundles to under %i bytes', async (name, library, most) => {
  const code = await bundle(library, `export { ${name} } from '${library}';`);
  expect(gzipSync(code).length).toBeLessThan(most);
});

test.each([
  ['mainContent', true],
  ['readProduct', false],
  ['readPosts', false],
])("whether a bundle of %s has the model's weights: %s", async (name, hasWeights) => {
  const file = new URL('../../html-content/src/model/weights.ts', import.meta.url);
  const [sample] = /[\w+/]{60}/.exec(readFileSync(file, 'utf8'));
  const code = await bundle('@x/html-content', `export { ${name} } from '@x/html-content';`);
  expect(code.includes(sample)).toBe(hasWeights);
});
