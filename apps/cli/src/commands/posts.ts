import { readPosts } from '@x/html-content';
import { writeContent } from '@x/html-extract';
import { type Command, Option } from 'commander';
import { addExamples } from '../options.js';
import { pageRecord } from '../pages/content.js';
import { addLinkLimits, pageBaseOption } from '../pages/link-options.js';
import { addMarkdownOptions, type MarkdownSettings } from '../pages/markdown-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options extends MarkdownSettings {
  as: 'markdown' | 'text' | 'html';
}

export function define(command: Command): void {
  const form = new Option('--as <form>', 'how to write the content').default('markdown');
  command.addOption(form.choices(['markdown', 'text', 'html'])).addOption(pageBaseOption());
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addLinkLimits(addTreeLimits(addMarkdownOptions(command)));
  addExamples(command, [
    'posts thread.html',
    'posts --as text -b https://example.com/ forum/ > posts.jsonl',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { as, links, images, dataImages, limits } = settings;
    const loaded = await page.load();
    for (const post of readPosts(loaded.document)) {
      const content = writeContent(post.content, loaded, { as, links, images, dataImages, limits });
      yield pageRecord(page, settings, { url: loaded.url, ...post, content });
    }
  },
};
