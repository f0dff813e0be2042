import { type Link, makeAbsolute, movePrefix, relink } from '@x/html-links';
import { locator } from '@x/html-tokenizer';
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
import { outOfReachIn } from '../rewrite/branches.js';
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
  ...rewriting<Options>(({ edited, source, url, warnings }, settings) => {
    const { base, from = '', to = '', lazy } = settings;
    const rewrite = base ? makeAbsolute : movePrefix(from, to);
    const options = { url, encoding: source.encoding, lazy, limits: settings.limits };
    const isWanted = (value: string) => (base ? !URL.canParse(value) : value.includes(from));
    const outOfReach = outOfReachIn(edited.document);
    const missed: number[] = [];
    const visit = (link: Link) => {
      if (!isChosen(link, settings)) return null;
      if (outOfReach(link).some(isWanted)) missed.push(link.start);
      return rewrite(link);
    };
    relink(edited, visit, options);
    if (missed.length === 0) return;
    for (const { line, column } of missed.map(locator(source.text))) {
      warnings.push(`The URL at ${line}:${column} depends on a template block. Change it by hand.`);
    }
  }),
  validate({ base, from, to }) {
    if (base || (from !== undefined && to !== undefined)) return;
    throw new Error('Give both --from and --to, or else --base.');
  },
};
