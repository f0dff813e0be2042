import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { publint } from 'publint';
import { subset } from 'semver';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  entryPoints,
  expectWorkingCommand,
  INSTALL_TIMEOUT,
  libraries,
  published,
  readManifest,
  root,
  run,
  tarballName,
} from './support.js';

const scratch = scratchFolder();
const project = join(scratch, 'everything');
const specifiers = libraries.flatMap(entryPoints).map(({ specifier }) => specifier);
const node = (cwd, ...args) => run(cwd, process.execPath, args);

const tarball = (name) => join(scratch, 'vendor', tarballName(name));

/** Installs tarballs into an empty project with npm, and lists every package that this brings. */
async function npmInstall(folder, names) {
  writeFiles(folder, { 'package.json': { private: true } });
  await run(folder, 'npm', [
    'install',
    '--prefer-offline',
    '--engine-strict',
    ...names.map(tarball),
  ]);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  return Object.keys(packages).flatMap((path) => path.split('node_modules/').slice(1).slice(-1));
}

beforeAll(async () => {
  await node(root, 'scripts/tarballs.mjs', join(scratch, 'vendor'), '--skip-build');
  await npmInstall(
    project,
    published.map(({ name }) => name),
  );
}, INSTALL_TIMEOUT);

describe.each(published.map(({ name }) => name))('%s', (name) => {
  test('has full metadata, a README, a licence and source maps, and nothing stray', () => {
    const folder = join(project, 'node_modules', name);
    const manifest = readManifest(folder);
    expect(manifest).toMatchObject({
      description: expect.stringMatching(/\w/),
      keywords: expect.arrayContaining(['tagsift']),
      license: 'MIT',
      publishConfig: { access: 'public' },
    });
    expect(JSON.stringify(manifest)).not.toContain('workspace:');
    const files = readdirSync(folder).filter((file) => !/^(CHANGELOG.md|node_modules)$/.test(file));
    expect(files.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    // pnpm adds the licence only to a package with no other, so the command has a copy of its own.
    const licence = (place) => readFileSync(join(place, 'LICENSE'), 'utf8');
    expect(licence(folder)).toBe(licence(root));
    // The bundler's own helpers have no source.
    const built = readdirSync(join(folder, 'dist')).filter((file) => !file.startsWith('rolldown-'));
    const unmapped = built.filter((file) => file.endsWith('.js') && !built.includes(`${file}.map`));
    expect(unmapped).toEqual([]);
  });

  test('passes publint', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball(name))).buffer };
    const { messages } = await publint({ pack, level: 'warning' });
    expect(messages).toEqual([]);
  });
});

test.each(libraries.map(({ name }) => name))('%s passes are-the-types-wrong', async (name) => {
  const bytes = new Uint8Array(readFileSync(tarball(name)));
  const { types, problems } = await checkPackage(createPackageFromTarballData(bytes));
  expect(types).toMatchObject({ kind: 'included' });
  // Every supported Node can `require` an ES module, which this rule takes to be impossible.
  expect(problems.filter(({ kind }) => kind !== 'CJSResolvesToESM')).toEqual([]);
});

test('import and require give the same exports, from every entry point', async () => {
  const script = `for (const name of ${JSON.stringify(specifiers)}) {
    const required = require(name);
    import(name).then((imported) => {
      const keys = Object.keys(imported);
      if (keys.length > 0 && keys.every((key) => imported[key] === required[key])) console.log(name);
    });
  }`;
  const loaded = await node(project, '--input-type=commonjs', '--eval', script);
  expect(loaded.trim().split('\n').sort()).toEqual(specifiers.toSorted());
});

test('TypeScript compiles against the packages, and the result runs', async () => {
  const everything = specifiers
    .map((name, i) => `export * as entry${i} from '${name}';`)
    .join('\n');
  writeFiles(project, {
    'consumer.mts': readFileSync(new URL('fixtures/consumer.mts', import.meta.url), 'utf8'),
    'imports.mts': everything,
    'requires.cts': everything,
    // Without skipLibCheck, so that the packages' own declarations are checked too.
    'tsconfig.json': {
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [] },
    },
  });
  await node(project, join(root, 'node_modules/typescript/bin/tsc'));
  expect(JSON.parse(await node(project, 'consumer.mjs'))).toEqual([
    '<html><head></head><body><a href="b">c</a></body></html>',
    true,
    'https://example.com/b',
    1,
    'root',
    2,
    3,
    'a%20b',
  ]);
});

test('every dependency, however indirect, admits each Node that we do', () => {
  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  const stricter = Object.entries(packages).filter(
    ([, { engines }]) => !subset(readManifest(root).engines.node, engines?.node ?? '*'),
  );
  expect(stricter.map(([path, { engines }]) => `${path}: ${engines.node}`)).toEqual([]);
});

test('tagsift runs', () => expectWorkingCommand(project));

test('tagsift has the licences of the libraries in its bundle', () => {
  const folder = join(project, 'node_modules/@x/cli/dist');
  const notices = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['commander', 'entities', '@exodus/bytes', 'brace-expansion']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d[^]*?Copyright`, 'm'));
  }
});

describe('installing part of it', { timeout: INSTALL_TIMEOUT }, () => {
  test('@x/percent brings nothing else', async () => {
    expect(await npmInstall(join(scratch, 'percent'), ['@x/percent'])).toEqual(['@x/percent']);
  });

  test('the parser brings no CSS library', async () => {
    const ours = ['@x/html-ast', '@x/html-core', '@x/html-tokenizer'];
    expect(await npmInstall(join(scratch, 'parser'), ours)).toEqual([...ours, 'entities']);
  });

  test("no library brings the command's dependencies, or a peer's parser", async () => {
    const installed = await npmInstall(
      join(scratch, 'libraries'),
      libraries.map(({ name }) => name),
    );
    const { devDependencies } = published.find(({ name }) => name === '@x/cli');
    const ofLibraries = libraries.flatMap((library) => Object.keys(library.dependencies ?? {}));
    const ofCommand = Object.keys(devDependencies).filter(
      (name) => !name.startsWith('@x/') && !ofLibraries.includes(name),
    );
    const unwanted = [...ofCommand, '@x/cli', 'parse5', 'htmlparser2', 'cheerio'];
    expect(installed).toContain('entities');
    expect(installed.filter((name) => unwanted.includes(name))).toEqual([]);
  });
});
