import { expect, test } from 'vitest';
import { latin1, output, tagsift } from './run.js';

test('stdin is converted line by line, whatever the line ends and byte order mark', async () => {
  expect(await output(['encode'], '\ufeffa b\r\n\r\né\nlast')).toBe('a%20b\n\n%C3%A9\nlast\n');
});

test('a line may span many chunks', async () => {
  expect(await output(['encode'], `${'é'.repeat(100_000)}\r\n`)).toBe(
    `${'%C3%A9'.repeat(100_000)}\n`,
  );
});

test('a dash means stdin, except after --', async () => {
  expect(await output(['encode', '-'], 'a b')).toBe('a%20b\n');
  expect(await output(['encode', '--', '-'], 'a b')).toBe('-\n');
});

test('bytes that are not UTF-8 are encoded exactly, or refused', async () => {
  expect(await output(['encode'], latin1('caf\xe9'))).toBe('caf%E9\n');
  const { stderr } = await tagsift(['encode', '--charset', 'gbk'], { stdin: latin1('caf\xe9') });
  expect(stderr).toContain('line 1: This is not valid UTF-8');
  const utf16 = await tagsift(['encode'], { stdin: Buffer.from('\ufeffa', 'utf16le') });
  expect(utf16).toMatchObject({ exit: 2, stderr: expect.stringContaining('UTF-16') });
});

test('a bad line is reported by number and does not stop the others', async () => {
  const { stdout, stderr, exit } = await tagsift(['decode', '--strict'], {
    stdin: '%41\n%\n%42\n',
  });
  expect({ stdout, exit }).toEqual({ stdout: 'A\nB\n', exit: 2 });
  expect(stderr).toMatch(/^tagsift: line 2: The % at offset 0/);
});

test('base64url carries any bytes', async () => {
  expect(await output(['base64url'], latin1('\xfb\xff'))).toBe('-_8\n');
  expect((await tagsift(['base64url', '--decode', '+/8='])).bytes).toEqual(latin1('\xfb\xff\n'));
});

test('query makes its changes in the order given', async () => {
  const args = ['query', '/?a=1&b=2', '--append', 'a=3', '--delete', 'a', '--set', 'a=x=y z'];
  expect(await output(args)).toBe('/?b=2&a=x%3Dy%20z\n');
});

test('query prints every value of one parameter, or else all parameters', async () => {
  expect(await output(['query', '/?a=1+2&b=&a=%C3%A9', '--get', 'a'])).toBe('1 2\né\n');
  expect(await output(['query', '/?a=%D6%D0&b=%0A#c=d', '--charset', 'gbk'])).toBe(
    'a\t中\nb\t\\n\n',
  );
});

test('an expression may start with a minus sign', async () => {
  expect(JSON.parse(await output(['math', '-1']))).toHaveLength(2);
});

test('normalize reports a bad line, skips a blank one, and takes all its options', async () => {
  const args = ['normalize', '--drop', 'a,b*', '--drop', 'c', '--sort-query', '--keep-fragment'];
  const stdin = '/relative\r\n \r\nHTTP://a.test?z&a&bb&c&y#%7e\r\n';
  expect(await tagsift(args, { stdin })).toMatchObject({
    stdout: 'http://a.test/?y&z#~\n',
    stderr: expect.stringMatching(
      /^tagsift: line 1: "\/relative" is not a valid absolute URL.*\n$/,
    ),
    exit: 2,
  });
});

test('normalize also takes lines that end in a carriage return alone', async () => {
  expect(await output(['normalize'], 'http://a.test\rhttp://b.test\r')).toBe(
    'http://a.test/\nhttp://b.test/\n',
  );
});
