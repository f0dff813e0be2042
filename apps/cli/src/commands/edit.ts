import type { Element } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { addExamples, readPair, repeated } from '../options.js';
import { addRewriteOptions, rewriting } from '../pages/rewrite.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

/** A null value removes the attribute. */
type AttributeChange = [name: string, value: string | null];

interface Options {
  selector: string;
  attributes: AttributeChange[];
  text?: string;
  remove?: boolean;
}

export function define(command: Command): void {
  const remove = new Option('--remove', 'remove each match, with all that is in it');
  // One list for both flags, since their order matters.
  const attributes: AttributeChange[] = [];
  const set = (pair: string) => attributes.push(readPair(pair));
  const unset = (name: string) => attributes.push([name, null]);
  command
    .setOptionValue('attributes', attributes)
    .argument('<selector>', 'a CSS selector')
    .addOption(repeated('--set <name=value>', 'set an attribute of each match', set))
    .addOption(repeated('--unset <name>', 'remove an attribute of each match', unset))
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
  ...rewriting<Options>((page, { selector, attributes, text, remove }) => {
    const matches = selectAll(page.document, selector);
    for (const element of remove || text !== undefined ? outermost(matches) : matches) {
      for (const [name, value] of attributes) {
        if (value === null) page.removeAttribute(element, name);
        else page.setAttribute(element, name, value);
      }
      if (text !== undefined) page.setText(element, text);
      if (remove) page.remove(element);
    }
  }),
  validate({ selector, attributes, text, remove }) {
    checkSelector(selector);
    if (attributes.length > 0 || text !== undefined || remove) return;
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
