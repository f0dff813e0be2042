// The frame of `edit` and `relink`, which change a page and keep its other bytes.
import { writeFileSync } from 'node:fs';
import { type Page as EditedPage, edit } from '@x/html-edit';
import { decodeHtml, spliceBytes } from '@x/html-encoding';
import type { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { plural, tell } from '../output.js';
import type { Input } from './inputs.js';
import { addInputOptions, addTreeLimits } from './options.js';
import type { PageTask, Settings } from './task.js';

export function addRewriteOptions(command: Command): Command {
  command.option('-i, --in-place', 'replace each file, and print only how many changed');
  return addTreeLimits(addInputOptions(command));
}

/** A task that prints or saves each page, with the edits that `change` records. */
export function rewriting<Options>(
  change: (page: EditedPage, settings: Settings<Options>, encoding: string) => void,
): PageTask<Options> {
  return {
    async *run(page, settings) {
      const path = settings.inPlace ? replaceablePath(page.input) : null;
      const { bytes, text, encoding } = await page.read();
      const edited = edit(text, { limits: settings });
      change(edited, settings, encoding);
      const result = spliceBytes(bytes, encoding, edited.changes());
      if (path === null) {
        // A terminal shows UTF-8, whatever the page is in.
        yield settings.isTerminal
          ? decodeHtml(result, { encoding: settings.encoding }).text
          : result;
      } else if (Buffer.compare(result, bytes) !== 0) {
        replaceFile(path, result);
        page.count = 1;
      }
    },
    summarize({ count, pages }, { inPlace }) {
      if (inPlace) tell(`Changed ${count.toLocaleString('en-US')} of ${plural(pages, 'file')}.`);
    },
  };
}

function replaceablePath({ path, size }: Input): string {
  if (size === null) throw new Error('--in-place needs a file or a folder, not a stream.');
  if (typeof path !== 'string') throw new Error('--in-place needs a file name that is UTF-8.');
  return path;
}

/** Keeps the file's mode and owner, and follows a symbolic link. */
function replaceFile(path: string, bytes: Uint8Array): void {
  // The library's own write does not notice when a full disk cuts it short. `writeFileSync` does.
  writeFileAtomic.sync(path, '', {
    tmpfileCreated: (temporary) => writeFileSync(temporary, bytes),
  });
}
