import { expect, test } from 'vitest';
import { folder, jsonLines, tagsift } from './run.js';

const check = (page: string, ...args: string[]) =>
  tagsift(['check', ...args], { stdin: `<!DOCTYPE html>\r\n${page}` });

test('an error has its place, message and frame, and a summary follows', async () => {
  const { stdout, exit } = await check('😀静\t</div> x\r\n');
  expect(stdout).toBe(`<stdin>:2:5: </div> has no matching <div> [stray-end-tag]
  2 | 😀静 </div> x
    |      ^^^^^^

1 error in 1 file.
`);
  expect(exit).toBe(1);
});

test('the related tag is marked, on the same row where it can be', async () => {
  expect((await check('<div><span>x</div>')).stdout).toContain(`
  2 | <div><span>x</div>
    |      ------ ^^^^^^
`);
  expect((await check('<div><span>\n</div>')).stdout).toContain(`
  2 | <div><span>
    |      ------
  3 | </div>
    | ^^^^^^
`);
});

test('frames stay short on a minified page with very many errors', async () => {
  const { stdout } = await check('😀😀x</div>'.repeat(20_000));
  const lines = stdout.split('\n');
  expect(lines.at(-2)).toBe('20,000 errors in 1 file.');
  expect(lines.filter((line) => line.length > 90 || line.includes('\ufffd'))).toEqual([]);
});

test('errors are sorted by position', async () => {
  const { stdout } = await check('</div a a><table>x&#0;</table>', '--format', 'jsonl');
  const errors = jsonLines(stdout);
  const starts = errors.map(({ start }) => start);
  expect(starts.length).toBeGreaterThan(3);
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  expect(errors[0]).toMatchObject({ file: '<stdin>', line: 2, column: 1, code: 'stray-end-tag' });
});

test('ignored errors do not count', async () => {
  const result = await check(
    '</div><section>',
    '--ignore',
    'stray-end-tag',
    '--ignore',
    'unclosed-element',
  );
  expect(result).toMatchObject({ stdout: '', stderr: 'No errors in 1 file.\n', exit: 0 });
});

test('codes to ignore may be a list, in any letter case', async () => {
  const result = await check('</div><section>', '--ignore', 'Stray-End-Tag, unclosed-element');
  expect(result).toMatchObject({ stderr: 'No errors in 1 file.\n', exit: 0 });
});

test('a misspelled code gets one warning, however many files there are', async () => {
  const cwd = folder({ 'a.html': '<p>', 'b.html': '<p>' });
  const { stderr, exit } = await tagsift(['check', '--ignore', 'no-doctype', '.'], { cwd });
  expect(stderr).toMatch(/^tagsift: warning: --ignore: "no-doctype" is not a known code.*\n$/);
  expect(exit).toBe(1);
});

test('an unreadable file outranks errors in another', async () => {
  const cwd = folder({ 'bad.html': '<p>', 'good.html': '<!DOCTYPE html>' });
  const { stdout, exit } = await tagsift(['check', 'gone.html', '.'], { cwd });
  expect(stdout).toMatch(/1 error in 1 of 2 files\.\n$/);
  expect(exit).toBe(2);
});
