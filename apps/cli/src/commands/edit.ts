import type { Element } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { addExamples, readPair, repeated } from '../options.js';
import { addRewriteOptions, rewriting } from '../pages/rewrite.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

interface Options {
  selector: string;
  set?: [name: string, value: string][];
  unset?: string[];
  text?: string;
  remove?: boolean;
}

export function define(command: Command): void {
  const remove = new Option('--remove', 'remove each match, with all that is in it');
  command
    .argument('<selector>', 'a CSS selector')
    .addOption(repeated('--set <name=value>', 'set an attribute of each match', readPair))
    .addOption(repeated('--unset <name>', 'remove an attribute of each match'))
    .option('--text <text>', 'make this text the content of each match')
    .addOption(remove.conflicts(['set', 'unset', 'text']));
  addRewriteOptions(command);
  addExamples(command, [
    'edit img --set loading=lazy page.html',
    "edit title --text 'Fish & chips' page.html",
    "edit 'script[src*=tracker]' --remove --in-place site/",
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  ...rewriting<Options>((page, { selector, set = [], unset = [], text, remove }) => {
    const matches = selectAll(page.document, selector);
    for (const element of remove || text !== undefined ? outermost(matches) : matches) {
      for (const name of unset) page.removeAttribute(element, name);
      for (const [name, value] of set) page.setAttribute(element, name, value);
      if (text !== undefined) page.setText(element, text);
      if (remove) page.remove(element);
    }
  }),
  validate({ selector, set, unset, text, remove }) {
    checkSelector(selector);
    if (set || unset || text !== undefined || remove) return;
    throw new Error('Say what to change, with --set, --unset, --text or --remove.');
  },
};

/** A match inside another goes with the other's content, so it needs no edit of its own. */
function outermost(matches: Element[]): Element[] {
  const covered = new Set<Element>();
  return matches.filter((match) => {
    if (covered.has(match)) return false;
    for (const inner of selectAll(match, '*')) covered.add(inner);
    return true;
  });
}
