import { expect, test } from 'vitest';
import { folder, jsonLines, output, tagsift } from './run.js';

test('the tree shows every kind of node, and where elements came from', async () => {
  const page = '<!DOCTYPE html><!--c--><p hidden id=a><b>x<p>y\n</b><svg/>\n<template>t</template>';
  expect(await output(['parse'], page)).toBe(`#document
├─ <!DOCTYPE html>
├─ <!--c-->
└─ <html> (implied)
   ├─ <head> (implied)
   └─ <body> (implied)
      ├─ <p hidden id="a">
      │  └─ <b> "x"
      └─ <p>
         ├─ <b> (clone) "y\\n"
         ├─ <svg> (svg)
         └─ <template>
            └─ #fragment "t"
`);
});

test('the tree hides the layout of the source, except in <pre> or on request', async () => {
  const page = '<p>\n</p><pre>\n\n</pre>';
  expect(await output(['parse', '--fragment'], page)).toBe('#fragment\n├─ <p>\n└─ <pre> "\\n"\n');
  expect(await output(['parse', '--fragment', '--whitespace'], page)).toContain('<p> "\\n"');
});

test('empty input is an empty page', async () => {
  expect(await output(['parse', '--format', 'html'], '')).toBe(
    '<html><head></head><body></body></html>',
  );
  expect(await output(['tokens'], '')).toBe('');
});

test('--context and --scripting reach the parser', async () => {
  const args = ['parse', '--format', 'html', '--context', 'div', '--scripting'];
  expect(await output(args, '<td>a<noscript><p></noscript>')).toBe('a<noscript><p></noscript>');
});

test.for(['parse --format json', 'tokens'])('`%s` names each of several files', async (line) => {
  const cwd = folder({ a: 'x', b: 'y' });
  const { stdout } = await tagsift([...line.split(' '), 'a', 'b'], { cwd });
  expect(jsonLines(stdout).map(({ file }) => file)).toEqual(['a', 'b']);
});

const deepest = `<!DOCTYPE html>${'<div>'.repeat(9993)}<table><td><a href=/x>bottom`;

test.for([
  'parse',
  'parse --format json',
  'parse --format simple',
  'parse --format html',
  'tokens',
  'check',
  'select body',
  'text',
  'table',
  'links --format jsonl',
  'edit a --set id=x',
  'relink --base https://site.test/',
])('`%s` works at the depth limit, with output in step with the input', async (line) => {
  const { stdout, stderr } = await tagsift(line.split(' '), { stdin: deepest });
  expect(stderr).toBe('');
  expect(stdout).toContain('bottom');
  expect(stdout.length).toBeLessThan(400 * 10_000);
});

test('one step deeper is refused', async () => {
  const { stderr } = await tagsift(['parse'], { stdin: `${deepest}<b>` });
  expect(stderr).toContain('--max-depth is 10000');
});
