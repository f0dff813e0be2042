// The checks are only worth something if they can fail.
import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { readTreeCases } from '../src/cases/tree.js';
import { findDisagreement } from '../src/checks/tree-errors.js';
import { assertSoundTree } from '../src/invariants.js';
import { describeFailures } from '../src/outcome.js';
import { findChange } from '../src/same-result.js';

test('a .dat file keeps empty inputs, CRs and blank lines', () => {
  const text = [
    '#data\n\n#errors\n#script-on\n#document\n| <html>\n',
    '#description\nwords\n#data\n\na\r\n\n#errors\nx\ny\n#new-errors\n(1:1) z\n#document-fragment\nsvg g\n#document\n| "\n\n"\n',
  ].join('\n');
  expect(readTreeCases(text, 'a.dat')).toEqual([
    {
      name: 'a.dat 0',
      input: '',
      scriptingFlags: [true],
      tree: '| <html>',
      errors: [],
      codedErrors: [],
    },
    {
      name: 'a.dat 1',
      input: '\na\r\n',
      context: 'svg g',
      scriptingFlags: [false, true],
      tree: '| "\n\n"',
      errors: ['x', 'y'],
      codedErrors: ['(1:1) z'],
    },
  ]);
});

test.each([
  ['in chunks of 1,1', (chunks) => String(chunks)],
  ['with onError', (_, onError) => typeof onError],
  ['errors, in chunks of 1,1', (chunks, onError) => onError?.({ start: chunks?.length }) ?? ''],
  ['whole', () => JSON.parse('')],
])('a change is noticed: %s', (name, run) => {
  expect(findChange('ab', [['a', 'b']], run)?.name).toBe(name);
});

test.each([
  ['Bad offsets', (p) => Object.assign(p, { contentEnd: 1 })],
  ['Bad offsets', (p) => Object.assign(p, { end: 99 })],
  ['wrong parent', (p) => Object.assign(p, { parent: null })],
  ['shares an object', (p) => Object.assign(p.parent, { attributes: p.attributes })],
])('an unsound tree is noticed: %s', (message, damage) => {
  const source = '<p id=1>x</p>';
  const document = parse(source);
  assertSoundTree(document, source);
  damage(document.children[0].children[1].children[0]);
  expect(() => assertSoundTree(document, source)).toThrow(message);
});

test.each([
  ['no error is reported', ['a'], [], []],
  ['only the missing doctype is reported', ['a', 'b'], [], [['missing-doctype', 0]]],
  ['more is reported than is listed', [], [], [['stray-end-tag', 0]]],
  ['(1:2) eof-in-tag is not reported', ['a'], ['(1:2) eof-in-tag'], [['eof-in-tag', 0]]],
  [null, ['a'], ['(1:2) eof-in-tag'], [['eof-in-tag', 1]]],
])('errors are held against the list: %s', (verdict, errors, codedErrors, ours) => {
  const reported = ours.map(([code, start]) => ({ code, start }));
  expect(findDisagreement({ input: '<a', errors, codedErrors }, reported)).toBe(verdict);
});

test('a report shows where long results part, and no raw control character', () => {
  const same = 'x'.repeat(5000);
  const failure = { name: 'a', input: '\x9b', ours: `${same}\x1b1`, expected: `${same}2` };
  const report = describeFailures([failure]);
  expect(report).toContain('x\\u001b1');
  expect(report).toContain('"\\u009b"');
  expect(report.length).toBeLessThan(1000);
});
