import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { withChromium } from '@x/test-support/chromium';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { needsChromium } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { makeScript, makeWellFormed, register } from './scripts.js';

const require = createRequire(import.meta.url);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = scratchFolder();

const HTML = { html: true };
const twice = (name) => [
  [name, '1'],
  [name, '<2>', HTML],
];
const SCRIPTED = [
  ['before', 'after', 'prepend', 'append'].flatMap(twice),
  [...twice('append'), ['onEndTag', ['before', 'after'].flatMap(twice)], ...twice('after')],
  [...twice('prepend'), ...twice('replace'), ['append', '3']],
  [...twice('append'), ['setInnerContent', '3'], ['prepend', '4']],
  [...twice('prepend'), ['removeAndKeepContent']],
  [
    ['tagName', 'Span'],
    ['onEndTag', [['remove']]],
    ['onEndTag', [['after', 'last']]],
  ],
].map((calls) => ({ html: '<p class="a">b<br></p>', script: [['p, br', 'element', calls]] }));

const GENERATED = Array.from({ length: 2000 }, (_, seed) => {
  const random = new Random(seed);
  return { html: makeWellFormed(random), script: makeScript(random) };
});

const CASES = [...SCRIPTED, ...GENERATED];

/** The output of each case, and all that its handlers were shown. This too is sent as source. */
async function runAll(Rewriter, cases, register) {
  const results = [];
  for (const [index, { html, script }] of cases.entries()) {
    const log = [];
    const rewriter = register(new Rewriter(), script, log);
    const response = new Response(html);
    const result =
      rewriter.stream && index % 2 === 1
        ? new Response(response.body.pipeThrough(rewriter.stream()))
        : rewriter.transform(response);
    results.push({ output: await result.text(), log });
  }
  return results;
}

/** Source that declares `Ours`, and `run`, which takes a rewriter's class. */
function program(cases) {
  const options = { bundle: true, write: false, globalName: 'Ours', platform: 'browser' };
  const [{ text }] = buildSync({ ...options, entryPoints: [here('../dist/index.js')] }).outputFiles;
  return `${text};const run = (Rewriter) => (${runAll})(Rewriter, ${JSON.stringify(cases)}, ${register});`;
}

/** Runs the `test` of the worker `main`, and reads what it prints. Each has the others as bindings. */
function inWorkerd(workers) {
  const names = Object.keys(workers);
  const bindings = names.map((name) => `(name = "${name}", service = "${name}")`);
  const services = names.map(
    (name) => `(name = "${name}", worker = (
      modules = [(name = "${name}", esModule = embed "${name}")],
      bindings = [${bindings}], compatibilityDate = "2026-11-01"
    ))`,
  );
  const folder = writeFiles(scratch, {
    ...workers,
    'config.capnp': `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [${services}]);`,
  });
  const args = ['test', join(folder, 'config.capnp')];
  return JSON.parse(
    execFileSync(require('workerd').default, args, { maxBuffer: 1e9, stdio: 'pipe' }),
  );
}

test("in Cloudflare's runtime, a gzipped page comes out readable and with true headers", () => {
  const result = inWorkerd({
    site: `export default { fetch: () => new Response(
      new Uint8Array([${[...gzipSync('<p>a')]}]),
      { encodeBody: 'manual', headers: { 'content-encoding': 'gzip', etag: '"1"', via: 'b' } },
    ) };`,
    proxy: `${program([])}
      const rewriter = new Ours.HTMLRewriter().on('p', { element: (p) => p.append('!') });
      export default { fetch: async (request, { site }) => rewriter.transform(await site.fetch(request)) };`,
    main: `export default { async test(_, { proxy }) {
      const response = await proxy.fetch('http://site.test/');
      console.log(JSON.stringify([await response.text(), ...response.headers]));
    } };`,
  });
  expect(result).toEqual(['<p>a!', ['via', 'b']]);
});

test("in Cloudflare's runtime, ours and theirs show handlers the same and write the same", async () => {
  const [theirs, ours] = inWorkerd({
    main: `${program(CASES)}
      export default { async test() {
        console.log(JSON.stringify([await run(HTMLRewriter), await run(Ours.HTMLRewriter)]));
      } };`,
  });
  const inNode = await runAll(HTMLRewriter, CASES, register);
  for (const [index, each] of CASES.entries()) {
    expect(ours[index], JSON.stringify(each)).toEqual(theirs[index]);
    expect(inNode[index], JSON.stringify(each)).toEqual(theirs[index]);
  }
});

test('it works in Chromium', async (context) => {
  needsChromium(context);
  const cases = CASES.slice(0, 100);
  const source = `(() => { ${program(cases)} return run(Ours.HTMLRewriter); })()`;
  const results = await withChromium((tab) => tab.evaluate(source));
  expect(results).toEqual(await runAll(HTMLRewriter, cases, register));
});

test('code that is typed against @cloudflare/workers-types compiles', () => {
  const args = [require.resolve('typescript/bin/tsc'), '--project', here('fixtures')];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('');
});
