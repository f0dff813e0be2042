import type { Element, ParentNode } from '@x/html-ast';
import { readTable, selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { csvLine, recordLine, withFileColumn } from '../formats/records.js';
import { addExamples, formatOption, limitOption, wholeNumberFrom } from '../options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

interface Options {
  select: string;
  format: 'csv' | 'jsonl';
  headerRows?: number;
  repeatSpans: boolean;
  maxCells?: number;
}

export function define(command: Command): void {
  const headerRows = new Option(
    '--header-rows <n>',
    'how many rows name the columns (default: as marked)',
  );
  command
    .option('--select <selector>', 'which tables, or elements that hold them', 'table')
    .addOption(formatOption('csv', 'jsonl'))
    .addOption(headerRows.argParser(wholeNumberFrom(0)))
    .option('--no-repeat-spans', 'write a spanning cell once, and leave its other places empty');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command).addOption(limitOption('max-cells', 'cells in a table (default: 2500000)'));
  addExamples(command, [
    'table page.html > tables.csv',
    "table --select '#prices' --format jsonl page.html",
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, filename, headerRows, repeatSpans } = settings;
    const file = filename ? [page.input.name] : [];
    let gap = '';
    for (const table of findTables(page.parse(await page.read()), settings.select)) {
      const { columns, records } = readTable(table, { headerRows, repeatSpans, limits: settings });
      if (columns.length === 0) continue;
      const names = filename ? withFileColumn(columns) : columns;
      if (format === 'csv') yield gap + csvLine(names);
      for (const record of records) {
        yield recordLine(format, names, [...file, ...columns.map((name) => record[name] ?? null)]);
      }
      gap = '\n';
    }
  },
  validate: ({ select }) => checkSelector(select),
  separator: ({ format }) => (format === 'csv' ? '\n' : ''),
};

function findTables(root: ParentNode, selector: string): Element[] {
  const chosen = new Set<Element>();
  for (const match of selectAll(root, selector)) {
    const tables = match.tagName === 'table' ? [match] : selectAll(match, 'table');
    for (const table of tables) chosen.add(table);
  }
  return [...chosen].filter(({ namespace }) => namespace === 'html');
}
