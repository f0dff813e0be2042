import { readdirSync, readFileSync } from 'node:fs';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { folder, jsonLines, read, tagsift } from './run.js';

const FOLDER = new URL('fixtures/jobs/', import.meta.url);
const jobs = readdirSync(FOLDER).flatMap((file) =>
  JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')).map((job) => ({ ...job, file })),
);

/** With `orRefused`, exit 2 and no output is right too. */
const INPUTS = ['file', 'name', 'args', 'files', 'stdin', 'stdinBase64', 'exit', 'or', 'orRefused'];

/** What each other key of a job asks of the run. */
const CHECKS = {
  stdout: (text, { stdout }, job) =>
    expect(stdout).toBeOneOf('or' in job ? [text, job.or] : [text]),
  stdoutBase64: (base64, { bytes }) => expect(bytes.toString('base64')).toBe(base64),
  stderr: (text, { stderr }) => expect(stderr).toContain(text),
  json: (value, { stdout }) => expect(JSON.parse(stdout)).toEqual(value),
  jsonl: (values, { stdout }) => expect(jsonLines(stdout)).toEqual(values),
  fields: (fields, { stdout }) =>
    expect(JSON.parse(stdout)).toEqual(expect.objectContaining(fields)),
  includes(texts, { stdout }) {
    for (const text of texts) expect(stdout).toContain(text);
  },
  excludes(texts, { stdout }) {
    for (const text of texts) expect(stdout).not.toContain(text);
  },
  rendered(texts, { stdout }) {
    for (const text of texts) expect(render(stdout)).toContain(text);
  },
  after(files, { cwd }) {
    for (const [name, content] of Object.entries(files)) expect(read(cwd, name)).toBe(content);
  },
};

function render(markdown: string): string {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  return micromark(markdown, options)
    .replace(/(?<=>)\n+|\n+(?=<)/g, '')
    .replaceAll('<br />', '<br>');
}

test.for(jobs)('$file: $name', async (job) => {
  const cwd = folder(job.files ?? {});
  const stdin = job.stdinBase64 ? Buffer.from(job.stdinBase64, 'base64') : job.stdin;
  const result = await tagsift(job.args, { cwd, stdin });
  if (job.orRefused && result.exit === 2) return expect(result.stdout).toBe('');
  expect(result.exit, result.stderr).toBe(job.exit ?? 0);
  for (const [key, expected] of Object.entries(job)) {
    if (!INPUTS.includes(key)) CHECKS[key](expected, { ...result, cwd }, job);
  }
});
