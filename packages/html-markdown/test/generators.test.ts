import { readdirSync, readFileSync } from 'node:fs';
import { parse, serialize } from '@x/html-ast';
import { resolveLinks } from '@x/html-links';
import { describe, expect, test } from 'vitest';
import { toMarkdown } from '../src/index.js';

const folder = new URL('fixtures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const names = readdirSync(folder).flatMap((name) => /^(.*)\.html$/.exec(name)?.[1] ?? []);

describe.each(names)('the output of %s', (name) => {
  const markdown = read(`${name}.md`).trimEnd();

  test('is converted, and stays as it is', () => {
    const document = parse(read(`${name}.html`));
    const before = serialize(document);
    expect(toMarkdown(document)).toBe(markdown);
    expect(serialize(document)).toBe(before);
  });

  test('gives the same with absolute URLs', () => {
    const document = parse(read(`${name}.html`));
    resolveLinks(document, { url: 'https://example.com/beds' });
    expect(toMarkdown(document)).toBe(markdown);
  });
});
