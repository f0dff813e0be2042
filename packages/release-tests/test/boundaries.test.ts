import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { published, readManifest, readWorkspace, root } from './support.js';

/** These read files and inflate them, so they may use Node's own modules. */
const FOR_NODE = ['@x/link-checker', '@x/warc'];

const workspace = readWorkspace();
const privateNames = workspace.filter((manifest) => manifest.private).map(({ name }) => name);
const byName = (manifests) => manifests.map((manifest) => [manifest.name, manifest]);
const show = (imports) =>
  imports.map(({ file, specifier }) => `${relative(root, file)}: ${specifier}`);

/** All that the code and types in a folder import. `name` is the package's, and null for a path. */
function importsIn(folder) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return files
    .filter((file) => /\.[cm]?[jt]s$/.test(file) && !file.startsWith('fixtures'))
    .map((file) => join(folder, file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(file, 'utf8'), true, true)
        .importedFiles.map(({ fileName: specifier }) => ({
          file,
          specifier,
          name: /^(?!\.)(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? null,
        })),
    );
}

/** Whether an import goes into another workspace package by any way but its `exports`. */
function reachesInside({ file, specifier, name }, own) {
  const others = workspace.filter((other) => other !== own);
  if (name === null) {
    const target = join(dirname(file), specifier);
    return others.some(({ folder }) => target.startsWith(folder + sep));
  }
  const other = others.find((manifest) => manifest.name === name);
  const path = `.${specifier.slice(name.length)}`;
  return other !== undefined && ![path, './*'].some((key) => key in (other.exports ?? {}));
}

test.each(byName(workspace))("%s imports no other package's internals", (_name, own) => {
  const imports = ['src', 'test'].flatMap((part) => importsIn(join(own.folder, part)));
  expect(show(imports.filter((each) => reachesInside(each, own)))).toEqual([]);
});

describe.each(byName(published))('%s', (own, { folder, engines, dependencies = {}, bin }) => {
  test('supports the same Node versions as the repository', () => {
    expect(engines).toEqual(readManifest(root).engines);
  });

  test('needs no private package, in its manifest, its code or its types', () => {
    expect(Object.keys(dependencies).filter((name) => privateNames.includes(name))).toEqual([]);
    expect(existsSync(join(folder, 'dist'))).toBe(true);
    const imports = importsIn(join(folder, 'dist'));
    expect(show(imports.filter(({ name }) => privateNames.includes(name)))).toEqual([]);
  });

  test('ships no test helper', () => {
    const imports = importsIn(join(folder, 'src'));
    expect(show(imports.filter(({ name }) => name === '@x/test-support'))).toEqual([]);
  });

  if (bin) return;

  test('imports only its dependencies, and nothing of Node unless it is for Node', () => {
    const isDeclared = (name) =>
      name in dependencies ||
      `@types/${name}` in dependencies ||
      (FOR_NODE.includes(own) && name.startsWith('node:'));
    const imports = importsIn(join(folder, 'dist'));
    expect(show(imports.filter(({ name }) => name !== null && !isDeclared(name)))).toEqual([]);
  });
});
