import { expect, test } from 'vitest';
import { SpliceError, spliceBytes } from '../src/index.js';

function relabel(text: string, label: string, encoding = 'windows-1252'): string {
  const page = Buffer.from(`<meta charset=latin1>${text}`, 'latin1');
  const changes = [{ start: 14, end: 20, text: label, verbatim: false }];
  return Buffer.from(spliceBytes(page, encoding, changes)).toString('latin1');
}

test('a label under which the bytes would be misread is refused', () => {
  expect(() => relabel('é', 'utf-8')).toThrow(SpliceError);
  expect(() => relabel('é', 'koi8-r')).toThrow('in KOI8-R, but its bytes are in windows-1252');
});

test('a label under which they read the same is written', () => {
  expect(relabel('a', 'utf-8')).toBe('<meta charset=utf-8>a');
  expect(relabel('é', 'cp1252')).toBe('<meta charset=cp1252>é');
  expect(relabel('Ã©', 'utf-8', 'utf-8')).toBe('<meta charset=utf-8>Ã©');
});
