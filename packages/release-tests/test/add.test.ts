import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { describe, expect, test } from 'vitest';
import { serveExamples } from './example-site.js';
import { findExamples, promisedOutput } from './markdown.js';
import { INSTALL_TIMEOUT, readManifest, root, run, userEnv } from './support.js';

const scratch = scratchFolder();
const withSite = await serveExamples();
const EXAMPLE = `const { parse } = require('@x/html-ast');
  console.log(require('@x/html-markdown').toMarkdown(parse('<h1>Tea')))`;

/** Runs the command of the manual, as a user who has pnpm on the path. */
function add(...args) {
  const withPnpm = ['exec', '--yes', `--package=${readManifest(root).packageManager}`, '--'];
  const command = ['npm', 'run', '-s', 'add', '--', ...args, '--skip-build'];
  const env = { ...userEnv, npm_config_prefer_offline: 'true' };
  return run(root, 'npm', [...withPnpm, ...command], env);
}

describe('one command installs a package with what it needs', { timeout: INSTALL_TIMEOUT }, () => {
  const example = (project) => run(project, process.execPath, ['--eval', EXAMPLE]);

  test("with npm, so that the README's program runs", async () => {
    const [{ code }] = findExamples(readFileSync(join(root, 'README.md'), 'utf8'));
    const project = writeFiles(join(scratch, 'my project'), { 'index.mjs': code });
    await add(project, 'html-extract');
    const printed = await run(project, process.execPath, [...withSite, 'index.mjs']);
    expect(printed).toBe(promisedOutput(code));
    const names = Object.keys(readManifest(project).dependencies);
    expect(names).toContain('@x/html-load');
    expect(names).not.toContain('@x/html-rewriter');
  });

  test('with pnpm, in a workspace whose settings stay', async () => {
    const settings = '# Ours\npackages: [ "apps/*" ]\noverrides:\n  left-pad: 1.3.0\n';
    const files = { 'pnpm-workspace.yaml': settings, 'apps/site/package.json': { name: 'site' } };
    const top = writeFiles(join(scratch, 'workspace'), files);
    await add(join(top, 'apps/site'), '@x/html-markdown');
    expect(await example(join(top, 'apps/site'))).toBe('# Tea\n');
    expect(readFileSync(join(top, 'pnpm-workspace.yaml'), 'utf8')).toContain(settings);
  });

  test('with pnpm, in a project that has its overrides in package.json', async () => {
    const manifest = { pnpm: { overrides: { 'left-pad': '1.3.0' } } };
    const project = writeFiles(join(scratch, 'single'), { 'package.json': manifest });
    await add(project, 'html-markdown', '--pnpm');
    expect(await example(project)).toBe('# Tea\n');
    expect(readManifest(project)).toMatchObject(manifest);
  });
});

test('a wrong name is answered with the right ones', async () => {
  await expect(add(scratch, 'markdown')).rejects.toThrow(/no package "markdown".*html-markdown/s);
});
