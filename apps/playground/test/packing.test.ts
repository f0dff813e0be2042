import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { pack, unpack } from '../src/state/packing.js';

test('fields come back as they were, from text that needs no escapes', async () => {
  const fields = { source: '<p>é😀\n\0\ud800', fragment: true };
  const packed = await pack(fields);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(await unpack(packed)).toEqual(fields);
});

test('what is too long is judged after compression', async () => {
  expect(await pack({ source: '<p>'.repeat(100_000) })).not.toBeNull();
  expect(await pack({ source: randomBytes(40_000).toString('hex') })).toBeNull();
});

test('damaged text gives null', async () => {
  const packed = await pack({ source: 'tea' });
  for (const text of [packed.slice(0, -4), '%', 'abcd']) expect(await unpack(text)).toBeNull();
});
