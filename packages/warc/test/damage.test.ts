import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Random } from '@x/test-support/random';
import { readWarc } from '@x/warc';
import { describe, expect, test } from 'vitest';
import { join, needZstd, page, read } from './support.js';

const withLength = (record, change) =>
  record.toString().replace(/(?<=Content-Length: )\d+/, (length) => change(Number(length)));

describe('a bad record is reported by its offset, and the rest are read', () => {
  const good = page('b');
  const member = gzipSync(good);
  const flip = (bytes, place) => bytes.map((byte, at) => (at === place ? ~byte : byte));
  test.each([
    ['too short a length', withLength(good, () => 20), 'does not end where'],
    ['too long a length', withLength(good, () => 130), 'does not end where'],
    ['a length past the end', withLength(good, () => 99_999), 'is cut short'],
    ['a huge length', withLength(good, () => 1e12), 'does not end where'],
    ['no length', withLength(good, () => 'x'), 'no valid Content-Length'],
    ['half a header', good.subarray(0, 60), 'no whole record starts here'],
    ['no record', 'junk\r\n', 'no whole record starts here'],
    ['no type', `${good}`.replace('WARC-Type', 'WARC-Typo'), 'no WARC-Type'],
    ['no status line', `${good}`.replace('HTTP/', 'HTTX/'), 'no HTTP status line'],
    ['a segment', page('b', 'b', {}, { 'WARC-Segment-Number': 1 }), 'split over several'],
    ['a damaged member', flip(member, 40), 'gzip data is damaged', gzipSync],
    ['a damaged signature', flip(member, 0), 'gzip data is damaged', gzipSync],
    ['a damaged checksum', flip(member, member.length - 6), 'checksum', gzipSync],
    ['a member that stops short', member.subarray(0, -12), 'gzip data is', gzipSync],
  ])('%s', async (_, bad, message, pack = (record) => record) => {
    const [first, last] = [pack(page('a')), pack(page('c'))];
    const problem = { message: expect.stringContaining(message), isInflated: false };
    expect(await read(join(first, bad, last))).toMatchObject({
      texts: ['<p>a', '<p>c'],
      problems: [{ ...problem, offset: first.length }],
    });
    expect(await read(join(bad, last))).toMatchObject({
      texts: ['<p>c'],
      problems: [{ ...problem, offset: 0 }],
    });
  });
});

describe('a page with a wrong length is reported and recovered', () => {
  const [b, c] = [page('b'), page('c')];
  const stated = page('a', '<p>a', { 'Content-Length': 4 });
  const block = 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>a';
  const digest = `sha256:${createHash('sha256').update(block).digest('hex')}`;
  const signed = page('a', '<p>a', {}, { 'WARC-Block-Digest': digest });
  test.each([
    ['if it ends with the next record', page('a'), b.length],
    ['if it ends with the last record', page('a'), b.length + c.length],
    ['by its HTTP length', stated, 30],
    ['by its HTTP length, from the end of its headers', stated, -8],
    ['by its digest', signed, -2],
    ['by its digest, from the end of the next header', signed, b.indexOf('\r\n\r\n') + 4],
  ])('%s', async (_, record, error) => {
    for (const pack of [(each) => each, gzipSync]) {
      const records = [withLength(record, (length) => length + error), b, c];
      expect(await read(join(...records.map((each) => pack(each))))).toMatchObject({
        texts: ['<p>a', '<p>b', '<p>c'],
        problems: [{ code: 'wrong-length', offset: 0, url: 'https://a.example/a' }],
        counts: { records: 3, pages: 3 },
      });
    }
  });
});

test('a record that stops short is not filled up from a damaged one after it', async () => {
  const next = `${page('b')}`.replace('WARC/1.1', 'WARC/?.?');
  const filler = 'a'.repeat(next.indexOf('\r\n\r\n'));
  const cut = page('a', filler).subarray(0, -filler.length - 4);
  expect((await read(join(cut, next, page('c')))).texts).toEqual(['<p>c']);
});

test.each([0, 6])('a member of level %i that stops short costs only itself', async (level) => {
  const member = gzipSync(page('b'), { level });
  for (let length = 3; length < member.length; length++) {
    const next = gzipSync(page('c'), { level });
    const { texts, counts } = await read(join(member, member.subarray(0, length), next, next));
    expect([length, texts, counts.damaged]).toEqual([length, ['<p>b', '<p>c', '<p>c'], 1]);
  }
});

test('an archive that is gzipped whole gives the pages before a cut', async () => {
  const archive = gzipSync(join(page('a'), page('b', 'b'.repeat(99))), { level: 0 });
  expect(await read(archive.subarray(0, -30))).toMatchObject({
    texts: ['<p>a'],
    problems: [{ offset: page('a').length, isInflated: true, url: 'https://a.example/b' }],
  });
});

test('without onProblem, a problem is thrown after the last page', async () => {
  const urls = [];
  const readAll = async () => {
    for await (const { url } of readWarc([join(page('a'), 'junk', page('b'))])) urls.push(url);
  };
  await expect(readAll()).rejects.toMatchObject({
    name: 'WarcError',
    problem: { code: 'damaged' },
  });
  expect(urls).toHaveLength(2);
});

describe('damage at random places costs only the records that it hits', () => {
  const words = new Random('words');
  const bodies = Array.from({ length: 24 }, (_, index) => {
    const length = index % 8 === 3 ? 9000 : words.between(1, 200);
    const text = Array.from(
      { length },
      () => `${words.pick(['tea', 'pot', '\r\n'])}${words.below(99)}`,
    );
    return `<p>[${index},${index}]${text.join(' ')}`;
  });
  const records = bodies.map((body, index) =>
    index % 3 === 0
      ? page(index, gzipSync(body), { 'Content-Encoding': 'gzip' })
      : page(index, body),
  );

  function damage(bytes, random) {
    const at = random.pick([
      random.below(bytes.length),
      random.below(20),
      bytes.length - 1 - random.below(12),
    ]);
    const noise = Array.from({ length: random.between(1, 40) }, () => random.below(256));
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    return random.pick([
      () => join(before, [after[0] ^ (1 << random.below(8))], after.subarray(1)),
      () => join(before, noise, after.subarray(noise.length)),
      () => join(before, noise, after),
      () => join(before, after.subarray(noise.length)),
      () => bytes.subarray(0, at + 1),
    ])();
  }

  test.for([
    ['plain', () => (record) => record],
    ['gzip', () => gzipSync],
    ['zstd', needZstd],
  ])('%s', async ([format, packer], context) => {
    const pack = packer(context);
    const members = records.map((record) =>
      pack(record, ...(format === 'zstd' ? ['--zstd=wlog=17'] : [])),
    );
    for (let seed = 0; seed < 150; seed++) {
      const random = new Random(format, seed);
      const isHit = members.map(() => random.chance(0.15));
      const archive = join(
        ...members.map((each, index) => (isHit[index] ? damage(each, random) : each)),
      );
      const { texts, problems, counts } = await read(archive, {}, random.between(100, 20_000));
      const where = `seed ${seed}`;

      const numbers = texts.map((text) => bodies.indexOf(text));
      const sound = [...bodies.keys()].filter((index) => !isHit[index]);
      expect(
        numbers.filter((number) => sound.includes(number)),
        where,
      ).toEqual(sound);
      // Only a compressed archive has checksums, by which changed text shows.
      if (format !== 'plain') expect(numbers, where).not.toContain(-1);
      const marks = texts.map((text) => text.match(/<p>\[(\d+),\1\]|WARC\//g) ?? []);
      expect(
        marks.filter(({ length }) => length > 1),
        where,
      ).toEqual([]);
      expect(new Set(marks.flat()).size, where).toBe(marks.flat().length);

      const { records: total, ...reasons } = counts;
      expect(
        Object.values(reasons).reduce((sum, count) => sum + count),
        where,
      ).toBe(total);
      expect(counts.pages, where).toBe(texts.length);
      const losses = problems.filter(({ code }) => code !== 'wrong-length');
      expect(counts.damaged + counts.unsupported, where).toBe(losses.length);
      // Damage to neighbours can look like one stretch, and stray bytes like one more record.
      const neighbours = isHit.filter((hit, index) => hit && isHit[index - 1]).length;
      expect(total, where).toBeGreaterThanOrEqual(members.length - neighbours);
      expect(total, where).toBeLessThanOrEqual(members.length + isHit.filter(Boolean).length);
    }
  });
});
