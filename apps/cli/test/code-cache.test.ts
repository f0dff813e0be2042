import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, MAIN, tagsift } from './run.js';

const NAME = `encode.node${Number.parseInt(process.versions.node, 10)}`;

/** An empty home, and a way to run a command that must work in it as usual. */
function newHome() {
  const home = folder({});
  const cache = join(home, '.cache/tagsift');
  const file = join(cache, NAME);
  const run = (args, env = {}, main = MAIN) =>
    tagsift(args, { env: { HOME: home, XDG_CACHE_HOME: '', ...env }, main });
  const encode = async (env = {}, main = MAIN) =>
    expect(await run(['encode', 'a b'], env, main)).toMatchObject({
      stdout: 'a%20b\n',
      stderr: '',
      exit: 0,
    });
  /** A file is only written when the cache lacked something, and then gets a new inode. */
  const wasUsed = async (env = {}) => {
    const { ino } = statSync(file);
    await encode(env);
    return statSync(file).ino === ino;
  };
  return { home, cache, file, run, encode, wasUsed };
}

test('the first run writes a private file, and the next one uses it', async () => {
  const { cache, file, encode, wasUsed } = newHome();
  await encode();
  expect(readdirSync(cache)).toEqual([NAME]);
  expect([cache, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(await wasUsed()).toBe(true);
});

test('nothing of the input is kept', async () => {
  const { file, run } = newHome();
  await run(['encode', 'top-secret']);
  expect(readFileSync(file).includes('top-secret')).toBe(false);
});

test('XDG_CACHE_HOME moves it', async () => {
  const { home, encode } = newHome();
  await encode({ XDG_CACHE_HOME: join(home, 'other') });
  expect(readdirSync(home)).toEqual(['other']);
  expect(readdirSync(join(home, 'other/tagsift'))).toEqual([NAME]);
});

test('nothing is written when it is off, or by help and failures', async () => {
  const { home, run, encode } = newHome();
  await encode({ TAGSIFT_NO_CACHE: '1' });
  for (const line of ['encode --help', 'encode --set none x', 'nothing', '../x']) {
    await run(line.split(' '));
  }
  expect(readdirSync(home)).toEqual([]);
});

test('a home that is missing or cannot be used changes nothing', async () => {
  const { home, encode } = newHome();
  writeFileSync(join(home, '.cache'), '');
  for (const HOME of [home, join(home, 'missing'), 'relative']) await encode({ HOME });
  expect(readdirSync(home)).toEqual(['.cache']);
});

test.for([
  ['empty', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['overwritten in the middle', (bytes) => bytes.fill(7, 20_000, 21_000)],
  ['overwritten at the start', (bytes) => bytes.fill(0xff, 0, 30)],
])('a file that is %s is replaced', async ([, damage]) => {
  const { file, encode, wasUsed } = newHome();
  await encode();
  writeFileSync(file, damage(readFileSync(file)));
  expect([await wasUsed(), await wasUsed()]).toEqual([false, true]);
});

test('other flags of V8 get code of their own', async () => {
  const { encode, wasUsed } = newHome();
  await encode();
  const env = { NODE_OPTIONS: '--disallow-code-generation-from-strings' };
  expect([await wasUsed(env), await wasUsed(env)]).toEqual([false, true]);
});

test('changed code is run as it is now, and the old is not kept', async () => {
  const { file, run } = newHome();
  const dist = folder({});
  cpSync(dirname(MAIN), dist, { recursive: true });
  const edit = (name, from, to) =>
    writeFileSync(join(dist, name), readFileSync(join(dist, name), 'utf8').replace(from, to));
  const encode = async () => (await run(['encode', '?'], {}, join(dist, 'main.js'))).stdout;
  const chunk = (prefix) => readdirSync(dist).find((name) => name.startsWith(prefix));
  const old = chunk('encode-');
  expect(await encode()).toBe('%3F\n');
  // V8 itself only compares the length.
  edit(old, /`lower`:`upper`/, '`upper`:`lower`');
  expect(await encode()).toBe('%3f\n');

  renameSync(join(dist, old), join(dist, 'new.js'));
  edit(chunk('commands-'), old, 'new.js');
  expect(await encode()).toBe('%3f\n');
  expect(readFileSync(file).includes(`${old} `)).toBe(false);
});

test('a file that others can write to is not read', async () => {
  const { file, encode, wasUsed } = newHome();
  await encode();
  chmodSync(file, 0o620);
  expect([await wasUsed(), await wasUsed()]).toEqual([false, true]);
});

test("a folder that others can write to, or that is another user's, is not used", async () => {
  const { cache, encode } = newHome();
  mkdirSync(cache, { recursive: true });
  chmodSync(cache, 0o777);
  await encode();
  // Only root can give a folder away.
  if (process.geteuid() === 0) {
    chmodSync(cache, 0o700);
    chownSync(cache, 1, 1);
    await encode();
  }
  expect(readdirSync(cache)).toEqual([]);
});

test("a long run changes V8's flags without a message, and so keeps no code", async () => {
  const { home, run } = newHome();
  const site = folder({ 'a.html': `<p>a<!--${'x'.repeat(3e6)}-->` });
  expect(await run(['text', join(site, 'a.html')])).toMatchObject({ stdout: 'a\n', stderr: '' });
  expect(readdirSync(home)).toEqual([]);
});
