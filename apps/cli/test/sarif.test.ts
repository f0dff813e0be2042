import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { folder, tagsift } from './run.js';

const require = createRequire(import.meta.url);
const ajv = new Ajv({ schemaId: 'auto', format: 'full' });
ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
const validate = ajv.compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

async function sarif(args, options) {
  const { stdout, stderr, exit } = await tagsift([...args, '--format', 'sarif'], options);
  const log = JSON.parse(stdout);
  validate(log);
  expect({ errors: validate.errors, stderr }).toEqual({ errors: null, stderr: '' });
  return { ...log.runs[0], exit };
}

const at = (uri, startLine, startColumn, endColumn) => ({
  physicalLocation: {
    artifactLocation: { uri },
    region: { startLine, startColumn, endLine: startLine, endColumn },
  },
});

test.each(['-j1', '-j2'])('check gives each error with its place, with %s', async (jobs) => {
  const cwd = folder({
    'é #1.html': '<!DOCTYPE html>\r\n<p>🍵</div>',
    'b.html': '<!DOCTYPE html><div>',
  });
  expect(await sarif(['check', '.', jobs], { cwd })).toMatchObject({
    exit: 1,
    tool: {
      driver: { name: 'tagsift', rules: [{ id: 'unclosed-element' }, { id: 'stray-end-tag' }] },
    },
    results: [
      { ruleId: 'unclosed-element', relatedLocations: [at('b.html', 1, 16, 21)] },
      { ruleId: 'stray-end-tag', locations: [at('%C3%A9%20%231.html', 2, 6, 12)] },
    ],
  });
});

test('check-links gives each finding once, by its path from where it runs', async () => {
  const cwd = folder({ 'site/a.html': '<a href=x[a](b)>', 'site/b.html': '<a href=x[a](b)>' });
  expect(await sarif(['check-links', join(cwd, 'site')], { cwd })).toMatchObject({
    exit: 1,
    results: [
      {
        ruleId: 'missing-file',
        message: { text: '"x\\[a\\](b)" leads to no file. Found 2 times in 2 files.' },
        locations: [at('site/a.html', 1, 9, 16)],
        relatedLocations: [at('site/b.html', 1, 9, 16)],
        occurrenceCount: 2,
      },
    ],
  });
});

test.each(['check', 'check-links'])(
  '%s gives a log with no results for a sound site',
  async (name) => {
    const cwd = folder({ 'a.html': '<!DOCTYPE html><title>a</title>' });
    expect(await sarif([name, '.'], { cwd })).toMatchObject({ exit: 0, results: [] });
  },
);

test('stdin has a name that is a valid URI', async () => {
  const { results } = await sarif(['check'], { stdin: '<!DOCTYPE html></a>' });
  expect(results[0].locations).toEqual([at('%3Cstdin%3E', 1, 16, 20)]);
});
