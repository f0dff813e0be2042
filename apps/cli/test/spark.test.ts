import { execFile } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { findProgram } from '@x/test-support/programs';
import { htmlResponse } from '@x/test-support/warc';
import { expect, test } from 'vitest';
import { folder, jsonLines, MAIN, tagsift } from './run.js';

const run = promisify(execFile);
const root = fileURLToPath(new URL('../../..', import.meta.url));
const example = join(root, 'examples/spark');

function need({ skip }, name) {
  const setting = `TAGSIFT_${name.toUpperCase().replace('-', '_')}`;
  return (
    findProgram(setting, [name]) ??
    skip(`${name} was not found (put it on PATH, or set ${setting} to it)`)
  );
}

const record = (name) =>
  gzipSync(
    htmlResponse(
      `https://a.example/${name}`,
      `<title>Thé ${name}</title><meta name=author content="Ann Lee"><meta property=og:type content=article>
      <script type=application/ld+json>{"a":[1,"b"]}</script><main><p>Warm the <a href=pot>pot</a>.`,
      {},
      { 'WARC-Date': '2026-01-02T03:04:05Z', 'WARC-Record-ID': `<urn:${name}>` },
    ),
  );

/** The first time that it is run, it passes some rows on and then dies. */
const FLAKY_NODE = `#!/bin/sh
if mkdir "$(dirname "$0")/failed" 2>/dev/null; then "${process.execPath}" "$@"; exit 137; fi
exec "${process.execPath}" "$@"`;

const READ_TABLE = `import json, sys, pyarrow.parquet as parquet
print(json.dumps(parquet.read_table(sys.argv[1], partitioning=None).to_pylist()))`;

// With the first, Spark itself tries each task only once.
test.for(['local[2]', 'local-cluster[2,1,1024]'])(
  'the job gives the rows of extract on %s, despite faults',
  {
    timeout: 400_000,
  },
  async (master, context) => {
    const submit = need(context, 'spark-submit');
    const archives = {
      'a.warc.gz': Buffer.concat([record('a1'), record('a2')]),
      'b b.warc.gz': record('b'),
      'damaged.warc.gz': Buffer.concat([record('c1'), record('c2').subarray(0, -20), record('c3')]),
    };
    const cwd = folder({ ...archives, 'page.html': '<p>a', node: FLAKY_NODE });
    const list = [...Object.keys(archives), 'page.html', 'a.warc.gz'].map((name) =>
      join(cwd, name),
    );
    const lists = folder({ 'list.txt': `\ufeff${list.join('\r\n')}\r\n` });
    chmodSync(join(cwd, 'node'), 0o755);
    const cli = dirname(MAIN);

    const python = join(dirname(submit), 'python');
    const settings = ['spark.driver.host=127.0.0.1', 'spark.ui.enabled=false'];
    await run(
      submit,
      [
        ...['--master', master, ...settings.flatMap((each) => ['--conf', each])],
        ...[
          join(example, 'extract.py'),
          join(lists, 'list.txt'),
          'out',
          '--cli',
          cli,
          '--node',
          join(cwd, 'node'),
        ],
      ],
      {
        cwd,
        maxBuffer: 1e8,
        env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', PYSPARK_PYTHON: python },
      },
    );
    expect(existsSync(join(cwd, 'failed'))).toBe(true);

    const table = async (name) =>
      JSON.parse((await run(python, ['-c', READ_TABLE, `out/table=${name}`], { cwd })).stdout);
    const pages = (await table('pages')).map(({ archive, error, counts, ...fields }) => ({
      ...fields,
      file: fields.url,
      openGraph: Object.fromEntries(fields.openGraph),
      jsonLd: JSON.parse(fields.jsonLd),
    }));
    const plain = jsonLines((await tagsift(['extract', ...Object.keys(archives)], { cwd })).stdout);
    expect(plain).toHaveLength(5);
    expect(pages.sort((a, b) => a.file.localeCompare(b.file))).toEqual(plain);
    expect(
      (await table('errors')).sort((a, b) => a.archive.localeCompare(b.archive)),
    ).toMatchObject([
      { archive: list[2], error: expect.stringMatching(/^offset \d+.*gzip data is/) },
      { archive: list[3], error: 'this is not a web archive' },
    ]);
    expect((await table('counts')).map(({ counts }) => counts).sort()).toEqual([
      'Read 1 page from 1 record.',
      'Read 2 pages from 2 records.',
      'Read 2 pages from 3 records. Left out: 1 damaged.',
    ]);
  },
);

test.for([
  ['ruff', 'check', '--no-cache'],
  ['ruff', 'format', '--check', '--no-cache'],
  ['mypy', '.', '--cache-dir=/dev/null'],
])('the job passes %s %s', { timeout: 400_000 }, async ([name, ...args], context) => {
  const { stdout } = await run(need(context, name), args, { cwd: example });
  expect(stdout).toMatch(/passed|already formatted|Success/);
});
