import { needsChromium, needsShared } from '@x/test-support/needs';
import { beforeEach, test } from 'vitest';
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
