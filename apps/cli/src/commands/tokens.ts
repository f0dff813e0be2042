import { type Token, Tokenizer } from '@x/html-tokenizer';
import type { Command } from 'commander';
import { addExamples, limitOption } from '../options.js';
import { addFilenameOptions, addInputOptions } from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

export function define(command: Command): void {
  addFilenameOptions(command);
  addInputOptions(command);
  command
    .addOption(limitOption('max-token-length', 'characters in a token (default: 64M)'))
    .addOption(limitOption('max-attributes', 'attributes in a tag (default: 2000000)'));
  addExamples(command, ['tokens page.html', `tokens < crawl.html | grep '"type":"comment"'`]);
  runOnPages(command, task);
}

export const task: PageTask<object> = {
  async *run(page, { filename, limits }) {
    const file = page.name;
    let lines = '';
    const add = (token: Token): undefined => {
      lines += `${JSON.stringify(filename ? { file, ...token } : token)}\n`;
    };
    const tokenizer = new Tokenizer(
      {
        onStartTag: add,
        onEndTag: add,
        onText: add,
        onComment: add,
        onDoctype: add,
        onProcessingInstruction: add,
      },
      { xhtml: page.isXhtml, limits },
    );
    try {
      for await (const chunk of page.stream()) {
        tokenizer.write(chunk);
        // As bytes, the lines are printed before the next chunk is waited for.
        if (lines !== '') yield Buffer.from(lines);
        lines = '';
      }
      tokenizer.end();
    } finally {
      yield lines;
    }
  },
};
