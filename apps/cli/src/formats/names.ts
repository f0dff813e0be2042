// How plain text says which file it came from.
import type { Page } from '../pages/page.js';
import type { Settings } from '../pages/task.js';
import { escapeLine } from '../terminal.js';

/** For results of many lines: a heading as `head` prints it. */
export function heading({ name }: Page, { filename }: Settings<object>): string {
  return filename ? `==> ${escapeLine(name)} <==\n` : '';
}

/** For results of one line: a first column. */
export function prefix({ name }: Page, { filename }: Settings<object>): string {
  return filename ? `${escapeLine(name)}\t` : '';
}
