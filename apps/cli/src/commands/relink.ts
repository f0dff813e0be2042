import { makeAbsolute, movePrefix, relink } from '@x/html-links';
import type { Command } from 'commander';
import { addExamples } from '../options.js';
import {
  addLinkChoice,
  addLinkLimits,
  isChosen,
  type LinkChoice,
  pageBaseOption,
} from '../pages/link-options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';
import { addRewriteOptions, type RewriteOptions, rewriting } from '../rewrite/task.js';

interface Options extends RewriteOptions, LinkChoice {
  from?: string;
  to?: string;
}

export function define(command: Command): void {
  command
    .option('--from <prefix>', 'rewrite the URLs that are written with this prefix')
    .option('--to <prefix>', 'the prefix to give them instead')
    .addOption(pageBaseOption().conflicts(['from', 'to']));
  addLinkChoice(command);
  addLinkLimits(addRewriteOptions(command));
  addExamples(command, [
    'relink --from /img/ --to https://cdn.example.com/img/ --in-place site/',
    'relink --from http: --to https: --kind image --dry-run site/',
    'relink --base https://example.com/docs/ page.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  ...rewriting<Options>(({ edited, source, url }, settings) => {
    const { base, from = '', to = '', lazy } = settings;
    const rewrite = base ? makeAbsolute : movePrefix(from, to);
    const options = { url, encoding: source.encoding, lazy, limits: settings.limits };
    relink(edited, (link) => (isChosen(link, settings) ? rewrite(link) : null), options);
  }),
  validate({ base, from, to }) {
    if (base || (from !== undefined && to !== undefined)) return;
    throw new Error('Give both --from and --to, or else --base.');
  },
};
