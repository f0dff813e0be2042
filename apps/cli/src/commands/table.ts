import { readTables } from '@x/html-query';
import { type Command, Option } from 'commander';
import { recordLine, withFileColumn } from '../formats/records.js';
import { addExamples, formatOption, limitOption, wholeNumberFrom } from '../options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTextOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector, selectOrWarn } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

const ANY_TABLE = 'table';

interface Options {
  select: string;
  format: 'csv' | 'jsonl';
  headerRows?: number;
  repeatSpans: boolean;
  includeHidden?: boolean;
  alt?: boolean;
}

export function define(command: Command): void {
  const headerRows = new Option(
    '--header-rows <n>',
    'how many rows name the columns (default: as marked)',
  );
  command
    .option('--select <selector>', 'which tables, or elements that hold them', ANY_TABLE)
    .addOption(formatOption('csv', 'jsonl'))
    .addOption(headerRows.argParser(wholeNumberFrom(0)))
    .option('--no-repeat-spans', 'write a spanning cell once, and leave its other places empty');
  addTextOptions(command);
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command)
    .addOption(limitOption('max-cells', 'cells in a table (default: 2500000)'))
    .addOption(limitOption('max-repeated-length', 'text that a table repeats (default: 64M)'));
  addExamples(command, [
    'table page.html > tables.csv',
    "table --select '#prices' --format jsonl page.html",
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, filename, select: selector, limits } = settings;
    const { headerRows, repeatSpans, includeHidden, alt } = settings;
    const options = { selector, headerRows, repeatSpans, includeHidden, alt, limits };
    const file = filename ? [page.name] : [];
    const { document } = await page.load();
    if (selector !== ANY_TABLE) selectOrWarn(document, selector, page);
    let gap = '';
    for (const { columns, records } of readTables(document, options)) {
      if (columns.length === 0) continue;
      const names = filename ? withFileColumn(columns) : columns;
      if (format === 'csv') {
        yield gap;
        yield* recordLine(format, names, names);
      }
      for (const record of records) {
        yield* recordLine(format, names, [...file, ...columns.map((name) => record[name] ?? null)]);
      }
      gap = '\n';
    }
  },
  validate: ({ select }) => checkSelector(select),
  separator: ({ format }) => (format === 'csv' ? '\n' : ''),
};
