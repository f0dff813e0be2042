import { expect, test } from 'vitest';
import { folder, jsonLines, latin1, output, tagsift } from './run.js';

test('select prints outer HTML, and nothing where nothing matches', async () => {
  expect(await output(['select', 'li'], '<li>a<li><b>b')).toBe('<li>a</li>\n<li><b>b</b></li>\n');
  expect(await output(['select', 'p'], '<li>')).toBe('');
});

test('select removes elements before it matches', async () => {
  const args = ['select', 'li:first-child', '-t', '-r', '.ad', '-r', 'i'];
  expect(await output(args, '<li class=ad>x<li>a<i>b</i>')).toBe('a\n');
});

test('attributes keep their columns', async () => {
  const page = '<a title="x\ty\nz">1</a><a>2</a><a href=h>3</a>';
  expect(await output(['select', 'a', '-a', 'href', '-a', 'title'], page)).toBe(
    '\tx\\ty\\nz\nh\t\n',
  );
});

test('-b resolves after matching, and by a <base> that was removed', async () => {
  const args = ['select', '[href^=g]', '-r', 'head', '-b', 'https://site.test/'];
  expect(await output(args, '<base href=/v2/><a href=g>')).toBe(
    '<a href="https://site.test/v2/g"></a>\n',
  );
});

test('a field may be the match itself, a child, or have @ in its selector', async () => {
  const fields = ['all=', 'id=@id', 'mail=[href$="@b"]', 'child=> b@title'].flatMap((f) => [
    '--field',
    f,
  ]);
  const page = '<p id=1><a href=a@b><b title=no>m</b></a><b title=yes>';
  expect(jsonLines(await output(['select', 'p', ...fields], page))).toEqual([
    { all: 'm', id: '1', mail: 'm', child: 'yes' },
  ]);
});

test('records of several files share one header, and keep a field named "file"', async () => {
  const cwd = folder({ a: '<p>1', b: '<p>2' });
  const args = ['select', 'p', '--field', 'file=', '--format', 'csv', 'a', 'b'];
  expect((await tagsift(args, { cwd })).stdout).toBe('_file,file\na,1\nb,2\n');
});

test('a formula stays text in CSV, and a number stays a number', async () => {
  const cells = ['=1+1', '@A1', '-1+2', '+cmd', ' =1', 'a;=1', '-5', '-1,234.5', '-2.5%', ''];
  const page = cells.map((cell) => `<p title="${cell}">`).join('');
  const csv = await output(['select', 'p', '--field', '-x=@title', '--format', 'csv'], page);
  expect(csv.trimEnd().split('\n')).toEqual([
    "'-x",
    "'=1+1",
    "'@A1",
    "'-1+2",
    "'+cmd",
    "' =1",
    '"a;=1"',
    '-5',
    '"-1,234.5"',
    '-2.5%',
    '""',
  ]);
});

const TABLES = '<table><th>a<th>2024<tr><td>1<td>2</table><div><table><th>b<tr><td>"</table></div>';

test('table prints every table, or those chosen', async () => {
  expect(await output(['table'], TABLES)).toBe('a,2024\n1,2\n\nb\n""""\n');
  expect(await output(['table', '--select', 'div'], TABLES)).toBe('b\n""""\n');
});

test('columns keep their order in JSON', async () => {
  expect(await output(['table', '--format', 'jsonl'], TABLES)).toBe(
    '{"a":"1","2024":"2"}\n{"b":"\\""}\n',
  );
});

test('the header and the spans can be chosen', async () => {
  const args = ['table', '--header-rows', '1', '--no-repeat-spans'];
  expect(await output(args, '<table><td>a<td>b<tr><td colspan=2>c')).toBe('a,b\nc,\n');
});

test('links are as written without a base, one on each line', async () => {
  expect(
    await output(['links'], '<a href=" ../a "><img src="b\nc"><a href=HTTP://Site.test>'),
  ).toBe('../a\nb\\nc\nHTTP://Site.test\n');
});

test('the record of a link has its place, text and decoded form', async () => {
  const page = latin1('<meta charset=gbk>\n<a href="\xd6\xd0?q=\xce\xc4"> go <b>on</b></a>');
  const args = ['links', '-b', 'https://site.test/', '--format', 'jsonl'];
  expect(jsonLines(await output(args, page))).toEqual([
    {
      url: 'https://site.test/%E4%B8%AD?q=%CE%C4',
      raw: '中?q=文',
      file: '<stdin>',
      line: 2,
      column: 10,
      kind: 'navigation',
      text: 'go on',
      decoded: 'https://site.test/中?q=文',
    },
  ]);
});

test('--trim puts every kind of value on one line', async () => {
  const page = '<p title=" a\n\tb\u2028c "> d<br>e\u00a0f\n</p>';
  expect(await output(['select', 'p', '-a', 'title', '-t', '--trim'], page)).toBe(
    'a b c\td e\u00a0f\n',
  );
  expect(await output(['select', 'p', '--inner', '--trim'], page)).toBe('d<br>e&nbsp;f\n');
});

test('--count prints a number for each file, also 0', async () => {
  const cwd = folder({ a: '<p><p>', b: '' });
  const count = async (...rest: string[]) =>
    (await tagsift(['select', 'p', '--count', ...rest], { cwd })).stdout;
  expect(await count('a')).toBe('2\n');
  expect(await count('a', 'b')).toBe('a\t2\nb\t0\n');
  expect(await count('--format', 'jsonl', 'a')).toBe('{"count":2}\n');
});

test('a list keeps its place among the fields, and is JSON in a cell of CSV', async () => {
  const args = ['select', 'h2', '--list', 'to=~ a@href', '--field', 'name=', '--format', 'csv'];
  expect(await output(args, '<h2>A</h2><a href=1></a><a></a><a href=2></a><h2>B</h2>')).toBe(
    'to,name\n"[""1"",""2""]",A\n[],B\n',
  );
});

test('links takes only the kinds asked for', async () => {
  const page = '<a href=a><img src=b><script src=c></script><form action=d>';
  expect(await output(['links', '--kind', 'Image,script', '--kind', 'form'], page)).toBe(
    'b\nc\nd\n',
  );
});

test('table reads hidden cells on request', async () => {
  const page = '<table><th>a<th hidden>b<tr><td>1<td hidden>2';
  expect(await output(['table'], page)).toBe('a\n1\n');
  expect(await output(['table', '--include-hidden'], page)).toBe('a,b\n1,2\n');
});
