import type { Decision } from '@x/html-content';
import { extract } from '@x/html-extract';
import { type Command, Option } from 'commander';
import { addExamples } from '../options.js';
import { headlineOption, pageRecord } from '../pages/content.js';
import { addLinkLimits, pageBaseOption } from '../pages/link-options.js';
import { addMarkdownOptions, type MarkdownSettings } from '../pages/markdown-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { type PartOptions, removeOption } from '../pages/parts.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

interface Options extends PartOptions, MarkdownSettings {
  as: 'markdown' | 'text' | 'html';
  headline?: boolean;
  explain?: boolean;
}

export function define(command: Command): void {
  const form = new Option('--as <form>', 'how to write the content').default('markdown');
  command
    .addOption(form.choices(['markdown', 'text', 'html']))
    .addOption(headlineOption())
    .addOption(removeOption())
    .addOption(pageBaseOption())
    .option('--explain', 'add `blocks`, which says why each was kept or dropped');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addLinkLimits(addTreeLimits(addMarkdownOptions(command)));
  addExamples(command, [
    'extract page.html',
    'extract --as text -b https://example.com/ site/ > pages.jsonl',
    'extract --explain page.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { as, headline, remove, links, images, dataImages, limits } = settings;
    const blocks: Omit<Decision, 'element'>[] | undefined = settings.explain ? [] : undefined;
    const explain = blocks && (({ element, ...decision }: Decision) => blocks.push(decision));
    const record = extract(await page.load(), {
      as,
      headline,
      remove,
      explain,
      links,
      images,
      dataImages,
      limits,
    });
    yield pageRecord(page, settings, { ...record, blocks });
  },
  validate: ({ remove = [] }) => remove.forEach(checkSelector),
};
