import { toChunks } from '@x/html-markdown';
import { encode, sets } from '@x/percent';
import type { Command } from 'commander';
import { addExamples, wholeNumberFrom } from '../options.js';
import { pageRecord } from '../pages/content.js';
import {
  addSourceOptions,
  checkSelectors,
  type SourceOptions,
  sourceOf,
} from '../pages/markdown-source.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options extends SourceOptions {
  maxLength?: number;
}

/** A browser decodes a fragment before it looks for the element. */
const FRAGMENT = sets.fragment.add('%');

export function define(command: Command): void {
  const description = 'the most characters in a chunk (default: 2000)';
  addSourceOptions(command.option('--max-length <n>', description, wholeNumberFrom(1)));
  addExamples(command, [
    'chunk --max-length 1000 page.html',
    'chunk --main --headline --links text -b https://example.com/docs/ site/ > chunks.jsonl',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { part, options } = await sourceOf(page, settings);
    for (const chunk of toChunks(part, { ...options, maxLength: settings.maxLength })) {
      yield pageRecord(page, settings, { url: urlOf(page.url, chunk.anchor), ...chunk });
    }
  },
  validate: checkSelectors,
};

function urlOf(page: string | undefined, anchor: string | null): string | null {
  if (page === undefined) return null;
  const url = new URL(page);
  url.hash = anchor === null ? '' : `#${encode(anchor, FRAGMENT)}`;
  return url.href;
}
