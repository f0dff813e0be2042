import { needsChromium, needsShared } from '@x/test-support/needs';
import { beforeEach, expect, test } from 'vitest';
import { withComparison } from '../src/browser/compare.js';
import { avoid, knownDifferences } from '../src/browser/differences.js';
import { checkPages } from '../src/checks/pages.js';
import { checkSoups } from '../src/checks/soups.js';
import { expectPassed } from './expect-passed.js';

beforeEach(needsChromium);

test("the saved pages give Chromium's tree and serialization", async (context) => {
  needsShared(context);
  expectPassed(await checkPages(), 88);
});

test("random tag soups give Chromium's tree and serialization", { timeout: 600_000 }, async () => {
  expectPassed(await checkSoups({ seed: 1, soups: 20_000, show: 10 }), 20_000);
});

test('every known difference is still one, and its rule removes it', async () => {
  const examples = knownDifferences.map(({ example }) => example);
  const retries = knownDifferences.map((rule) => avoid(rule.example, [rule]));
  await withComparison(async (compare) => {
    const differences = await compare(examples);
    expect(examples.filter((_, index) => !differences[index])).toEqual([]);
    expect((await compare(retries)).filter(Boolean)).toEqual([]);
  });
});
