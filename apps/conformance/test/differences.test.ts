import { needsChromium } from '@x/test-support/needs';
import { expect, test } from 'vitest';
import { avoid } from '../src/browser/avoid.js';
import { withComparison } from '../src/browser/compare.js';
import { knownDifferences } from '../src/browser/differences.js';
import { checkDifferences } from '../src/checks/differences.js';
import { expectPassed } from './expect-passed.js';

test("where Chromium is no reference, the standard's tree comes out", () => {
  expect(knownDifferences.filter(({ examples }) => examples.length === 0)).toEqual([]);
  expectPassed(checkDifferences(), 32);
});

test('Chromium still differs on every example, and agrees once its rule is applied', async (context) => {
  needsChromium(context);
  const examples = knownDifferences.flatMap((rule) => rule.examples);
  const retries = knownDifferences.flatMap((rule) =>
    rule.examples.map((example) => avoid(example, [rule])),
  );
  await withComparison(async (compare) => {
    const differences = await compare(examples);
    expect(examples.filter((_, index) => !differences[index])).toEqual([]);
    expect((await compare(retries)).filter(Boolean)).toEqual([]);
  });
});
