import { type Fragment, serialize } from '@x/html-ast';
import type { Decision } from '@x/html-content';
import { toMarkdown } from '@x/html-markdown';
import { readableText } from '@x/html-query';
import { type Command, Option } from 'commander';
import { addExamples } from '../options.js';
import { headlineOption, mainOf, metadataOf, pageRecord } from '../pages/content.js';
import { addLinkLimits, pageBaseOption } from '../pages/link-options.js';
import { addMarkdownOptions, type MarkdownSettings } from '../pages/markdown-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { type PartOptions, Parts, removeOption } from '../pages/parts.js';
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
    const parts = await Parts.of(page, settings);
    const metadata = await metadataOf(parts.root, page);
    const blocks: Omit<Decision, 'element'>[] | undefined = settings.explain ? [] : undefined;
    const explain = blocks && (({ element, ...decision }: Decision) => blocks.push(decision));
    const main = await mainOf(parts.prune(), { headline: settings.headline, explain });
    const content = write(main, parts, settings);
    yield pageRecord(page, settings, { ...metadata, content, blocks });
  },
  validate: ({ remove = [] }) => remove.forEach(checkSelector),
};

function write(main: Fragment, parts: Parts, options: Options): string {
  if (options.as === 'text') return readableText(main);
  parts.resolve(main, { lazy: true });
  if (options.as === 'html') return serialize(main);
  return toMarkdown(main, { dataImages: options.dataImages, limits: options.limits });
}
