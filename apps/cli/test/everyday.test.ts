import { expect, test } from 'vitest';
import cases from './fixtures/jobs.json' with { type: 'json' };
import { jsonLines, tagsift } from './run.js';

test.for(cases.jobs)('$name', async (job) => {
  const stdin = job.stdinBase64 ? Buffer.from(job.stdinBase64, 'base64') : job.stdin;
  const { stdout, exit } = await tagsift(job.args, { stdin });
  expect(exit).toBe(job.exit ?? 0);
  if ('stdout' in job) expect(stdout).toBe(job.stdout);
  if ('json' in job) expect(JSON.parse(stdout)).toEqual(job.json);
  if ('jsonl' in job) expect(jsonLines(stdout)).toEqual(job.jsonl);
});
