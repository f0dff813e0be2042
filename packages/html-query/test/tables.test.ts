import { parse } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { describe, expect, test } from 'vitest';
import { LimitError, readTable, readTables, select, selectAll } from '../src/index.js';

const read = (rows, options?) => readTable(select(parse(`<table>${rows}`), 'table'), options);
const show = (rows) => rows.map((row) => Object.values(row).join()).join(' / ');

describe('the grid', () => {
  test.each([
    ['spans repeat', '<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d', 'a,b,b / a,c,d'],
    ['short rows are padded', '<tr><td>a<td><td rowspan=2>b<tr><tr><td>c', 'a,,b / ,,b / c,,'],
    ['a span ends with its group', '<tr><td rowspan=9>a<td>b<tbody><tr><td>c', 'a,b / c,'],
    ['rowspan=0 fills its group', '<tr><td rowspan=0>a<tr><td>b<tr><td>c', 'a, / a,b / a,c'],
    ['spans are read leniently', '<td colspan=" 2px">a<td colspan=0>b<td rowspan=-1>c', 'a,a,b,c'],
    ['footers go last', '<tfoot><tr><td>a<tbody><tr><td>b', 'b / a'],
    ['a nested table is text', '<tr><td><table><tr><td>a<tr><td>b</table><td>c', 'a\nb,c'],
    [
      'overlaps move nothing',
      '<tr><td>a<td rowspan=2>b<tr><td colspan=3>c<td>d',
      'a,b,, / c,b,c,d',
    ],
    ['cells are trimmed', '<tr><td>&nbsp;<td> a<br>b<br>', ',a\nb'],
  ])('%s', (_, rows, expected) => {
    expect(show(read(rows).grid)).toBe(expected);
  });

  test('spans are capped', () => {
    expect(read('<td colspan=5000>').columns).toHaveLength(1000);
    const { grid } = read(`<tr><td rowspan=70000>a${'<tr>'.repeat(65_540)}`);
    expect(grid.filter(([text]) => text === 'a')).toHaveLength(65_534);
  });

  test('spans need not repeat, but still name every column under them', () => {
    const rows = '<tr><th colspan=2>A<th>B<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d';
    const { grid, columns, records } = read(rows, { repeatSpans: false });
    expect(show(grid)).toBe('A,,B / a,b, / ,c,d');
    expect(columns).toEqual(['A', 'A 2', 'B']);
    expect(show(records)).toBe('a,b, / ,c,d');
  });

  test('an empty table has nothing', () => {
    expect(read('')).toEqual({ grid: [], columns: [], records: [] });
  });
});

describe('the header', () => {
  const data = '<tr><td>1<td>2';
  test.each([
    ['is a row of <th>', `<tr><th>A<th>B${data}`, 'A,B', '1,2'],
    ['is the <thead>', `<thead><tr><td>A<td>B<tbody>${data}`, 'A,B', '1,2'],
    ['may be missing', data, 'Column 1,Column 2', '1,2'],
    ['may be all there is', '<thead><tr><td>A<td>B', 'A,B', ''],
    ['may have an empty corner', '<tr><td><th>B<tr><th>1<td>2', 'Column 1,B', '1,2'],
    ['is not a column of <th>', '<tr><th>A<td><tr><th>B<td>2', 'Column 1,Column 2', 'A, / B,2'],
    ['joins its rows', `<tr><th rowspan=2>A<th>B<tr><th>b<br>c${data}`, 'A,B b c', '1,2'],
    ['is not a title', `<tr><th colspan=2>T<tr><th>A<th>B${data}`, 'A,B', '1,2'],
    ['is not a title in <td>', `<tr><td colspan=2>T<tr><th>A<th>B${data}`, 'A,B', '1,2'],
    ['may follow a <thead> title', `<thead><tr><th>T<tbody><tr><th>A<th>B${data}`, 'A,B', '1,2'],
    ['is not a title over data', `<tr><th colspan=2>T${data}`, 'Column 1,Column 2', '1,2'],
    ['ends at a section', `<tr><th>A<th>B<tr><th colspan=2>S${data}`, 'A,B', 'S,S / 1,2'],
    ['is one row where all are <th>', '<tr><th>A<th>B<tr><th>1<th>2', 'A,B', '1,2'],
    ['may have one column', '<tr><th>A<tr><td>1<tr></tr><tr><td>2', 'A', '1 / 2'],
    ['of one column may have a title', '<tr><th>T<tr><th>A<tr><td>1', 'A', '1'],
    [
      'has no two names alike',
      '<tr><th>A<th>A<th>A 2<th><th>Column 4',
      'A,A 3,A 2,Column 4 2,Column 4',
      '',
    ],
  ])('%s', (_, rows, columns, records) => {
    const table = read(rows);
    expect(table.columns.join()).toBe(columns);
    expect(show(table.records)).toBe(records);
  });

  test('can be given as a number of rows', () => {
    expect(read(`<tr><td>A<td>B${data}`, { headerRows: 1 }).records).toEqual([{ A: '1', B: '2' }]);
    expect(show(read(`<tr><th>A<th>B${data}`, { headerRows: 0 }).records)).toBe('A,B / 1,2');
  });

  test('may hold the names of built-in properties', () => {
    const [record] = read(`<tr><th>__proto__<th>constructor${data}`).records;
    expect(JSON.stringify(record)).toBe('{"__proto__":"1","constructor":"2"}');
    expect(Object.getPrototypeOf(record)).toBe(Object.prototype);
  });
});

describe('what is hidden', () => {
  const none = 'style=display:none';
  test.each([
    ['a sort key', `<td><i ${none}>Oak, Red</i>Red oak`, 'Red oak'],
    ['rows', `<tr hidden><td>a<tr ${none}><td>b<tr><td>c<tbody hidden><tr><td>d`, 'c'],
    ['a column', `<tr><td>a<td hidden>b<td>c<tr><td>d<td ${none}>e<td>f`, 'a,c / d,f'],
    ['a row that a span skips', '<tr><td rowspan=2>a<td>b<tr hidden><td>c<tr><td>d', 'a,b / a,d'],
    ['an invisible cell, which keeps its place', '<td style=visibility:hidden>a<td>b', ',b'],
    [
      'an invisible row, which a span counts',
      '<tr><td rowspan=2>a<td>b<tr style=visibility:hidden><td>c<tr><td>d<td>e',
      'a,b / d,e',
    ],
    [
      'a row, but not what is made visible in it',
      '<tr style=visibility:hidden><td>a<td><b style=visibility:visible>b',
      ',b',
    ],
    [
      'collapsed columns',
      '<col><col span=2 style=visibility:collapse><tr><td>a<td>b<td colspan=2>c<td>d',
      'a,c,d',
    ],
    [
      'no cell that is only laid out otherwise',
      '<td style=display:block>a<td style=float:left>b',
      'a,b',
    ],
  ])('the grid loses %s', (_, rows, expected) => {
    expect(show(read(rows).grid)).toBe(expected);
  });

  test('includeHidden keeps it all', () => {
    const rows = `<col style=visibility:collapse><tr hidden><td>a<td ${none}>b<i hidden>c`;
    expect(read(rows, { includeHidden: true }).grid).toEqual([['a', 'bc']]);
  });

  test('a table that is asked for is read even if hidden', () => {
    const page = parse(`<div hidden><table style="visibility:hidden;display:none"><td>a`);
    expect(readTable(select(page, 'table')).grid).toEqual([['a']]);
  });

  test('alt names a cell that is only an image', () => {
    const { records } = read('<tr><th><img alt=Free><tr><td><img alt=Yes>', { alt: true });
    expect(records).toEqual([{ Free: 'Yes' }]);
  });
});

describe('readTables', () => {
  const page =
    parse(`<table id=a><td>a<table><td>b<td><p>c<td style=visibility:hidden>d</table></table>
    <div><table><td>e<div style=visibility:hidden><table><td>f</table></div></table></div>`);
  const grids = (options?) => [...readTables(page, options)].map(({ grid }) => show(grid));

  test('reads every table, as readTable would', () => {
    expect(grids()).toEqual(['a\nb\t\n\nc', 'b,c,', 'e', 'f']);
  });

  test('gives the results of readTable on random nested tables', () => {
    const random = new Random('readTables');
    const styles = [
      '',
      '',
      '',
      'display:block',
      'display:inline',
      'display:table-row-group',
      'float:left',
      'visibility:hidden',
      'visibility:visible',
      'white-space:pre',
    ];
    const piece = () =>
      random.chance(0.3)
        ? random.pick(['a', ' b ', '\n', '</table>', '<br>'])
        : `<${random.pick(['table', 'td', 'td', 'tr', 'p'])} style="${random.pick(styles)}">`;
    for (let run = 0; run < 250; run++) {
      const html = Array.from({ length: 30 }, piece).join('');
      const root = parse(html);
      const expected = selectAll(root, 'table').map((table) => readTable(table));
      expect([...readTables(root)], html).toEqual(expected);
    }
  });

  test('reads the tables that match, or are inside another element that does', () => {
    expect(grids({ selector: 'div, #a' })).toEqual(['a\nb\t\n\nc', 'e', 'f']);
    expect(grids({ selector: 'nav' })).toEqual([]);
  });

  test('reads deeply nested tables', () => {
    const nested = parse(`${'<table><td>'.repeat(2000)}${'<i></i>'.repeat(100_000)}a`);
    expect([...readTables(nested)].map(({ grid }) => show(grid))).toEqual(Array(2000).fill('a'));
  });

  test.each(['table-cell', 'block', 'inline'])(
    'refuses to repeat too much text of %s cells',
    (display) => {
      const nested = parse(
        `${`<table><td style=display:${display}>`.repeat(2000)}${'a'.repeat(1_000_000)}`,
      );
      expect(() => [...readTables(nested)]).toThrow('limits.maxRepeatedLength');
    },
  );

  test('checks its input before the first table is asked for', () => {
    expect(() => readTables('<table>')).toThrow('parse it');
    expect(() => readTables(page, 'table')).toThrow('{ selector');
    expect(() => readTables(page, { selector: '>' })).toThrow('Bad selector');
  });
});

describe('limits', () => {
  test('a cell that spans a gigabyte is refused, unless spans are not repeated', () => {
    const rows = `<tr><td colspan=1000 rowspan=0>${'x'.repeat(20_000)}${'<tr>'.repeat(50)}`;
    expect(() => read(rows)).toThrow('limits.maxRepeatedLength');
    expect(read(rows, { repeatSpans: false }).grid).toHaveLength(51);
  });

  test('only repeated text counts towards maxRepeatedLength', () => {
    const rows = '<td colspan=3>ab<td>cdefgh';
    expect(show(read(rows, { limits: { maxRepeatedLength: 4 } }).grid)).toBe('ab,ab,ab,cdefgh');
    expect(() => read(rows, { limits: { maxRepeatedLength: 3 } })).toThrow(LimitError);
  });

  test('a long heading that every record would repeat is refused', () => {
    const rows = `<tr><th>${'x'.repeat(100_000)}${'<tr><td>1'.repeat(1000)}`;
    expect(() => read(rows)).toThrow('limits.maxRepeatedLength');
  });

  test('a grid past maxCells is refused', () => {
    expect(() => read(`<tr>${'<td colspan=1000>'.repeat(100)}${'<tr>'.repeat(100)}`)).toThrow(
      LimitError,
    );
    expect(() => read('<td colspan=3>', { limits: { maxCells: 2 } })).toThrow('limits.maxCells');
    expect(read('<td colspan=3>', { limits: { maxCells: 3 } }).grid).toEqual([['', '', '']]);
  });

  test('a long heading over many columns is refused', () => {
    expect(() => read(`<tr><th>A<th colspan=1000>${'x'.repeat(10_000)}`)).toThrow(LimitError);
  });

  test('tables nested to the depth limit are read', () => {
    expect(read(`${'<tr><td><table>'.repeat(2490)}<tr><td>a`).grid).toEqual([['a']]);
  });

  test('wrong input is a TypeError', () => {
    expect(() => readTable(parse('<table>'))).toThrow('use select');
    expect(() => read('', { headerRows: -1 })).toThrow(TypeError);
    expect(() => read('', { repeatSpans: 'no' })).toThrow(TypeError);
    expect(() => read('', { limits: { maxCells: Number.NaN } })).toThrow(TypeError);
  });
});
