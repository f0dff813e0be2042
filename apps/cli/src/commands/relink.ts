import { type Link, relink } from '@x/html-links';
import type { Command } from 'commander';
import { addExamples, baseOption } from '../options.js';
import { srcdocLimit } from '../pages/options.js';
import { addRewriteOptions, rewriting } from '../pages/rewrite.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options {
  from?: string;
  to?: string;
  base?: string;
}

export function define(command: Command): void {
  const base = baseOption('the address that the page came from, to make its URLs absolute');
  command
    .option('--from <prefix>', 'rewrite the URLs that are written with this prefix')
    .option('--to <prefix>', 'the prefix to give them instead')
    .addOption(base.conflicts(['from', 'to']));
  addRewriteOptions(command).addOption(srcdocLimit());
  addExamples(command, [
    'relink --from /img/ --to https://cdn.example.com/img/ --in-place site/',
    'relink --base https://example.com/docs/ page.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  ...rewriting<Options>((page, settings, encoding) => {
    const { base, from = '', to = '' } = settings;
    const move = ({ raw }: Link) => (raw.startsWith(from) ? to + raw.slice(from.length) : raw);
    relink(page, base ? makeAbsolute : move, { url: base, encoding, limits: settings });
  }),
  validate({ base, from, to }) {
    if (base || (from !== undefined && to !== undefined)) return;
    throw new Error('Give both --from and --to, or else --base.');
  },
};

/** A bare `#fragment` stays, so that it still leads to a place in this copy of the page. */
function makeAbsolute({ raw, url }: Link): string {
  return url === null || raw.startsWith('#') || isAbsolute(raw, url) ? raw : url;
}

/**
 * A scheme is not enough, since `https:next` is relative on an https page. Queries are not
 * compared, since that of `url` is in the page's encoding.
 */
function isAbsolute(raw: string, url: string): boolean {
  return URL.parse(raw)?.href.split('?')[0] === url.split('?')[0];
}
