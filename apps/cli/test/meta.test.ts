import { expect, test } from 'vitest';
import { tagsift } from './run.js';

const ITEM = '<p itemscope itemtype=https://schema.org/Person><a itemprop=url href=ann>Ann</a>';

test('--microdata adds the items to the record, with their URLs resolved', async () => {
  const { stdout } = await tagsift(['meta', '--microdata', '-b', 'https://a.example/'], {
    stdin: ITEM,
  });
  expect(JSON.parse(stdout).microdata).toEqual({
    items: [
      { type: ['https://schema.org/Person'], properties: { url: ['https://a.example/ann'] } },
    ],
  });
  expect((await tagsift(['meta'], { stdin: ITEM })).stdout).not.toContain('microdata');
});

test('microdata that multiplies is refused, with the flag that allows it', async () => {
  const stdin = `<div itemscope>${'<div itemprop="a b" itemscope>'.repeat(40)}`;
  const result = await tagsift(['meta', '--microdata', '--max-repeated-length', '1000'], { stdin });
  expect(result).toMatchObject({
    exit: 2,
    stdout: '',
    stderr: expect.stringContaining('--max-repeated-length'),
  });
});
