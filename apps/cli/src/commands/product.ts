import { type Product, readProduct } from '@x/html-content';
import type { Command } from 'commander';
import { csvLine, recordLine } from '../formats/records.js';
import { addExamples, formatOption } from '../options.js';
import { pageRecord } from '../pages/content.js';
import { pageBaseOption } from '../pages/link-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import type { Page } from '../pages/page.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask, Settings } from '../pages/task.js';

const FIELDS = [
  'name',
  'price',
  'currency',
  'availability',
  'sku',
  'gtin',
  'brand',
  'image',
] as const;

const RATING = ['rating', 'bestRating', 'ratingCount'];
const CAPTURE = ['status', 'fetchedAt', 'recordId', 'truncated'] as const;

interface Options {
  format: 'jsonl' | 'csv';
}

export function define(command: Command): void {
  command.addOption(pageBaseOption()).addOption(formatOption('jsonl', 'csv'));
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, [
    'product page.html',
    'product --format csv -b https://example.com/ shop/ > products.csv',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { document, url } = await page.load();
    const product = readProduct(document, { url: url ?? undefined });
    if (!product) return;
    if (settings.format === 'jsonl') yield pageRecord(page, settings, { url, ...product });
    else {
      const file = settings.filename ? [page.name] : [];
      const capture = settings.hasArchives ? captureOf(page) : [];
      yield* recordLine('csv', columnsOf(settings), [
        ...file,
        url,
        ...cellsOf(product),
        ...capture,
      ]);
    }
  },
  header: (settings) => (settings.format === 'csv' ? csvLine(columnsOf(settings)) : ''),
};

function columnsOf({ filename, hasArchives }: Settings<Options>): string[] {
  return [
    ...(filename ? ['file'] : []),
    'url',
    ...FIELDS,
    ...RATING,
    ...(hasArchives ? CAPTURE : []),
  ];
}

function captureOf({ input }: Page): (string | null)[] {
  return CAPTURE.map((field) => input.record?.capture[field]?.toString() ?? null);
}

function cellsOf(product: Product): (string | number | null)[] {
  const { value = null, best = null, count = null } = product.rating ?? {};
  return [...FIELDS.map((field) => product[field]), value, best, count];
}
