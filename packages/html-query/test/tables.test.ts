import { parse } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { LimitError, readTable, select } from '../src/index.js';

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

describe('limits', () => {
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
