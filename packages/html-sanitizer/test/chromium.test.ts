import { parseFragment, serialize } from '@x/html-ast';
import { NAMESPACES } from '@x/html-core/namespaces';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { beforeEach, expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { readConfig } from '../src/policy/read.js';
import { standard } from '../src/policy/standard.js';
import { allConfigs, browserConfigs, makeConfig, NAMING } from './configs.js';
import { avoid, differences } from './differences.js';
import { listNodes, runSetHtml } from './in-page.js';
import { judgeFor } from './judge.js';
import { IS_FULL_RUN, makeLooks, makeSoups, TIMEOUT } from './soups.js';

beforeEach(needsChromium);

const CONFIGS = Object.entries({ standard: null, ...browserConfigs });

/** `innerHTML` loses the first newline of a `<pre>`, and a carriage return, when it is read back. */
const withoutLineEnds = (html) => html.replace(/&#13;|[\r\n]/g, '');

function policyFor(config, isUnnamed) {
  return createPolicy(isUnnamed || config.elements ? config : { ...config, ...NAMING });
}

/** How each of our results relates to that of `setHTML`. */
async function compare(tab, config, inputs, isUnnamed = false) {
  const policy = config === null ? policies.standard : policyFor(config, isUnnamed);
  const samples = inputs.map((each) => ({
    ...each,
    ours: sanitize(each.input, policy, { context: each.context }),
  }));
  const json = JSON.stringify({ samples, config, namespaces: NAMESPACES });
  const results = JSON.parse(await tab.evaluate(runSetHtml, json));
  return samples.map((sample, at) => ({
    ...sample,
    ...results[at],
    verdict: verdictOn(sample, results[at]),
  }));
}

function verdictOn({ input, context, ours }, result) {
  if (result === null) return 'equal';
  if (withoutLineEnds(result.settled) === withoutLineEnds(ours)) return 'equal once stable';
  // The parser's own comparison with Chromium accounts for these.
  const readBack = (html) => serialize(parseFragment(html, { context }));
  if (result.parsed !== readBack(input)) return 'parsed differently';
  // Both keep the same, and the parsers only part ways on reading that back.
  const reread = readBack(result.theirs);
  const isOursOnceRead = withoutLineEnds(reread) === withoutLineEnds(ours);
  return isOursOnceRead && reread !== result.reread ? 'parsed differently' : 'different';
}

/** Those that still differ once the triggers of the listed differences are replaced. */
async function unexplained(tab, name, config, inputs) {
  const first = await compare(tab, config, inputs);
  const differing = first.filter(({ verdict }) => !verdict.startsWith('equal'));
  const second = await compare(
    tab,
    config,
    differing.map(({ input, context }) => avoid({ input, context })),
  );
  if (IS_FULL_RUN) console.log(name, tally(first), 'and without the triggers', tally(second));
  return second.filter(({ verdict }) => !verdict.startsWith('equal'));
}

function tally(results) {
  const counts = {};
  for (const { verdict } of results) counts[verdict] = (counts[verdict] ?? 0) + 1;
  return JSON.stringify(counts);
}

test("the standard policy is Chromium's default configuration", async () => {
  const theirs = await withChromium((tab) => tab.evaluate('new Sanitizer().get()'));
  const defaults = { comments: false, dataAttributes: false, processingInstructions: [] };
  expect(readConfig({ ...standard(), ...defaults })).toEqual(readConfig(theirs));
});

test('a configuration is valid when Chromium takes it, and then means the same', async () => {
  const configs = Array.from({ length: 2000 }, (_, seed) => makeConfig(new Random('config', seed)));
  const input = `<p id=1 title=2 data-a=3 data-b=4><b id=1 title=2 data-a=3>a<!--b--></b><?a><?b></p>
    <a id=1 href=2>c<script></script></a><svg><a id=1 href=2 xlink:href=3>d</a></svg>`;
  const theirs = await withChromium((tab) =>
    tab.evaluate(
      ([html, all]) =>
        JSON.parse(all).map((sanitizer) => {
          const element = document.createElement('div');
          try {
            element.setHTML(html, { sanitizer });
            return element.innerHTML;
          } catch (error) {
            return error.name;
          }
        }),
      [input, JSON.stringify(configs)],
    ),
  );
  const attempt = (config) => {
    try {
      return sanitize(input, createPolicy(config));
    } catch (error) {
      return error.name;
    }
  };
  const results = configs.map((config, at) => ({
    config,
    ours: attempt(config),
    theirs: theirs[at],
  }));
  expect(results.filter((each) => each.ours !== each.theirs).slice(0, 3)).toEqual([]);
  expect(theirs.filter((result) => result === 'TypeError').length).toBeGreaterThan(400);
  expect(new Set(theirs).size).toBeGreaterThan(100);
});

test('each listed difference is real, and goes with its trigger', async () => {
  await withChromium(async (tab) => {
    for (const difference of differences) {
      const { name, example, context = 'div', config = {}, isUnnamed } = difference;
      const sample = { input: example, context };
      const [before, after] = await compare(
        tab,
        config,
        [sample, avoid(sample, [difference])],
        isUnnamed,
      );
      expect([before.verdict === 'equal', after.verdict], name).toEqual([false, 'equal']);
    }
  });
});

test('a <selectedcontent> whose options stay in place needs no excuse', async () => {
  const inputs = [
    '<option>a<option>b',
    '<option>a<option selected><b onclick=x()>b</b><script>x()</script>',
    '<optgroup><option disabled>a<option><img src=x onerror=x()>b',
  ].map((options) => ({
    input: `<select><button><selectedcontent></selectedcontent></button>${options}</select>`,
    context: 'div',
  }));
  const results = await withChromium((tab) => compare(tab, {}, inputs));
  expect(results.map(({ verdict }) => verdict)).toEqual(['equal', 'equal', 'equal']);
});

test('soups come out as from setHTML', { timeout: TIMEOUT }, async () => {
  const soups = makeSoups();
  await withChromium(async (tab) => {
    for (const [name, config] of CONFIGS) {
      const rest = await unexplained(tab, name, config, soups);
      expect
        .soft(rest.filter(({ verdict }) => verdict === 'different').slice(0, 3), name)
        .toEqual([]);
      expect.soft(rest.length, name).toBeLessThan(soups.length * 0.02);
    }
  });
});

test('saved pages come out as from setHTML', { timeout: TIMEOUT }, async (context) => {
  needsShared(context);
  // Nearly every page has a style, and would otherwise be compared twice.
  const usual = differences.filter(({ isUsual }) => isUsual);
  const pages = loadPages().map(({ html }) => avoid({ input: html, context: 'div' }, usual));
  await withChromium(async (tab) => {
    for (const [index, [name, config]] of CONFIGS.entries()) {
      // In a quick run the configurations share the pages out.
      const share = pages.filter((_, at) => IS_FULL_RUN || at % CONFIGS.length === index);
      expect((await unexplained(tab, name, config, share)).length, name).toBe(0);
    }
  });
});

test('Chromium finds nothing forbidden in any result', { timeout: TIMEOUT }, async () => {
  const soups = [...makeLooks(), ...makeSoups()];
  await withChromium(async (tab) => {
    await tab.setContent(
      `<!doctype html><meta http-equiv=content-security-policy content="default-src 'none'">`,
    );
    for (const [name, config] of Object.entries(allConfigs)) {
      const [policy, judge] = [createPolicy(config), judgeFor(config)];
      const samples = soups.map(({ input, context }) => ({
        html: sanitize(input, policy, { context }),
        context,
      }));
      const json = JSON.stringify({ samples, namespaces: NAMESPACES });
      const faults = JSON.parse(await tab.evaluate(listNodes, json)).flatMap((nodes, at) =>
        nodes.map(judge).flatMap((fault) => (fault ? { fault, ...samples[at] } : [])),
      );
      expect.soft(faults.slice(0, 3), name).toEqual([]);
    }
  });
});
