import { expect, test } from 'vitest';
import { csvLine, plainLine, recordLine } from '../src/formats/records.js';
import { SLICE_LENGTH } from '../src/slices.js';
import { folder, inShell, output } from './run.js';

// Its length is odd, so that the slices end at every place in it.
const huge = '"😀\r\n,'.padEnd(7, 'x').repeat(3 * SLICE_LENGTH);

function whole(pieces: Iterable<string>): string {
  const list = [...pieces];
  expect(list.every((piece) => piece.length < 3 * SLICE_LENGTH && piece.isWellFormed())).toBe(true);
  return list.join('');
}

test('a line with a huge value comes in pieces, which add up to the same line', () => {
  const values = [huge, null, '', 3, '=1', ['a', huge], `=${huge}`];
  const names = [...'abcdefg'];
  const record = Object.fromEntries(names.map((name, at) => [name, values[at]]));
  expect(whole(recordLine('jsonl', names, values)) === `${JSON.stringify(record)}\n`).toBe(true);
  expect(whole(recordLine('csv', names, values)) === csvLine(values)).toBe(true);
  expect(whole(plainLine(['a', huge])) === `a\t${huge.replaceAll('\r\n', '\\r\\n')}\n`).toBe(true);
});

test('--trim joins a run of spaces of any length', async () => {
  const page = `<p title="a${'\n'.repeat(3 * SLICE_LENGTH)}b">`;
  expect(await output(['select', 'p', '-a', 'title', '--trim'], page)).toBe('a b\n');
});

test.for(['select p -a title', 'edit p --set id=x --dry-run', 'edit p --remove --dry-run'])(
  '`%s` takes little memory for many line ends',
  (line) => {
    const cwd = folder({ 'a.html': `<p title="${'\n'.repeat(4e6)}">` });
    const script = 'NODE_OPTIONS=--max-old-space-size=96 "$@" >/dev/null';
    const { exit, stderr } = inShell(script, [...line.split(' '), 'a.html'], cwd);
    expect(exit, stderr).toBe(0);
  },
);
