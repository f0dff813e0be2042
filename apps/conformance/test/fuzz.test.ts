import { needsShared } from '@x/test-support/needs';
import { loadPages } from '@x/test-support/shared';
import { test } from 'vitest';
import { fuzz } from '../src/checks/fuzz.js';
import { expectPassed } from './expect-passed.js';

const isDone = (cases) => cases >= 1000;

test('random bytes and damaged soups give one sound result, however they are fed', async () => {
  expectPassed(await fuzz({ seed: 2, pages: [], isDone, show: 5 }), 1000);
});

test('damaged pages give one sound result, however they are fed', async (context) => {
  needsShared(context);
  const pages = loadPages().map(({ html }) => html);
  expectPassed(await fuzz({ seed: 1, pages, isDone, show: 5 }), 1000);
});
