import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { withChromium } from '../src/chromium.js';
import { needsChromium, needsShared } from '../src/needs.js';
import { Random } from '../src/random.js';
import { loadPages } from '../src/shared.js';
import { shrink } from '../src/shrink.js';

test('a seed decides the choices', () => {
  const draw = (random) => Array.from({ length: 200 }, () => random.between(3, 6));
  expect(draw(new Random(1))).toEqual(draw(new Random(1)));
  expect(draw(new Random(1))).not.toEqual(draw(new Random(2)));
  expect(new Set(draw(new Random(1)))).toEqual(new Set([3, 4, 5, 6]));
});

test('random chunks add up to the text', () => {
  const text = 'a😀\r\n'.repeat(50);
  expect(new Random(1).chunks(text, 5).join('')).toBe(text);
});

test('a failing input shrinks to what makes it fail', async () => {
  const findFailing = (inputs) => inputs.findIndex((input) => /<b>.*<\/p>/.test(input));
  expect(await shrink('<div>one<b>two<i id=1></p>three</div>', findFailing)).toBe('<b></p>');
});

test('all the saved pages are loaded', (context) => {
  needsShared(context);
  expect(loadPages()).toHaveLength(88);
});

test('a request from Chromium reaches no server', async (context) => {
  needsChromium(context);
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const visit = withChromium((tab) => tab.goto(`http://127.0.0.1:${server.address().port}/`));
  await expect(visit).rejects.toThrow('ERR_FAILED');
  expect(requests).toBe(0);
});
