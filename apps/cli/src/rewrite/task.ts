// The frame of `edit` and `relink`, which change a page and keep its other bytes.

import type { Document, Fragment } from '@x/html-ast';
import { applyChanges } from '@x/html-core/spans';
import { type Page as EditedPage, edit } from '@x/html-edit';
import { decodeHtml, spliceBytes, type TextChange } from '@x/html-encoding';
import { readSource } from '@x/html-load';
import type { Command } from 'commander';
import { plural, tell } from '../output.js';
import { addFragmentOptions, addInputOptions, addTreeLimits } from '../pages/options.js';
import type { Page, Source } from '../pages/page.js';
import type { PageTask, Settings } from '../pages/task.js';
import { addTemplateOptions, asTemplate, type TemplateChoice } from '../pages/templates.js';
import { distinctFiles } from './files.js';

export interface RewriteOptions extends TemplateChoice {
  inPlace?: boolean;
  dryRun?: boolean;
  check?: boolean;
  allowCode?: boolean;
}

/** A page that is open for edits. */
export interface Draft {
  edited: EditedPage<Document | Fragment>;
  source: Source;
  url: string | undefined;
  isTemplate: boolean;
  warnings: string[];
}

type Change<Options> = (draft: Draft, settings: Settings<Options>) => void;

export function addRewriteOptions(command: Command): Command {
  command
    .option('-i, --in-place', 'replace each file, and print only how many changed')
    .option('--dry-run', 'change no file, and print a diff for `git apply`')
    .option('--check', 'change no file, and exit with 1 if one would change');
  addTemplateOptions(command);
  return addTreeLimits(addInputOptions(addFragmentOptions(command)));
}

/** A task that prints, compares or saves each page, with the edits that `change` records. */
export function rewriting<Options extends RewriteOptions>(
  change: Change<Options>,
): PageTask<Options> {
  return {
    async *run(page, settings) {
      const { inPlace, dryRun, check, isTerminal } = settings;
      if (isSaving(settings) && page.input.size === null) {
        throw new Error('--in-place needs a file or a folder, not a stream.');
      }
      const source = await page.read();
      if (source.wasGzipped)
        throw new Error('Cannot edit: this is a gzip file, not text. Unpack it first.');
      const changes = changesOf(page, source, settings, change);
      const result = spliceBytes(source.bytes, source.encoding, changes);
      if (!inPlace && !dryRun && !check) {
        // A terminal shows UTF-8, whatever the page is in.
        yield isTerminal ? textOf(result, source) : result;
        return;
      }
      if (Buffer.compare(result, source.bytes) === 0) return;
      const diff = dryRun ? await diffOf(page, source, result, changes, isTerminal) : null;
      page.report.count = 1;
      if (diff !== null) yield diff;
      else if (check) page.report.note = `Would change ${page.name}`;
      else page.report.replacement = result;
    },
    readsArchives: false,
    choose(inputs, settings) {
      if (!settings.inPlace && !settings.dryRun && !settings.check) return inputs;
      // A patch names each hard link, since applying it replaces them one by one.
      return distinctFiles(inputs, { hardLinks: !settings.dryRun });
    },
    countsErrors: ({ check = false }) => check,
    summarize({ count, pages }, settings) {
      const share = `${count.toLocaleString('en-US')} of ${plural(pages, 'file')}`;
      if (isSaving(settings)) tell(`Changed ${share}.`);
      else if (settings.dryRun || settings.check) tell(`Would change ${share}.`);
    },
  };
}

function isSaving({ inPlace = false, dryRun, check }: RewriteOptions): boolean {
  return inPlace && !dryRun && !check;
}

function refuseMixedSyntax({ text, markup, xhtml }: Source): void {
  if (!xhtml || markup === text) return;
  const problem = 'some of its self-closed tags have end tags, and some do not';
  throw new Error(`Cannot edit: ${problem}. To read them all as empty, add --xhtml.`);
}

/** An element that is left open in a `<noscript>` is harmless only as the last thing in there. */
function refuseLeak({ text, markup }: Source, changes: TextChange[]): void {
  if (markup === text) return;
  const result = readSource(applyChanges(text, changes), { xhtml: false, force: true });
  if (result.markup === applyChanges(markup, changes)) return;
  throw new Error('Cannot edit: an element that is left open in a <noscript> would swallow more.');
}

/** A function of its own, so that the tree is garbage by the time that the output is built. */
function changesOf<Options extends RewriteOptions>(
  page: Page,
  source: Source,
  settings: Settings<Options>,
  change: Change<Options>,
): TextChange[] {
  const { allowCode, dialect, limits } = settings;
  const { text, markup, xhtml, context } = source;
  const template = asTemplate(page, source, settings);
  if (template === null) refuseMixedSyntax(source);
  const reading = template ?? { dialect, xhtml, limits, context, fragment: context !== undefined };
  const edited = edit(template ? text : markup, { ...reading, allowCode });
  const { warnings } = page.report;
  change({ edited, source, url: page.url, isTemplate: template !== null, warnings }, settings);
  const changes = edited.changes();
  if (template === null) refuseLeak(source, changes);
  return changes;
}

function textOf(bytes: Uint8Array, { encoding, text }: Source): string {
  // An encoding that browsers refuse cannot be asked for, and such a page has no text to edit.
  return encoding === 'replacement' ? text : decodeHtml(bytes, { encoding }).text;
}

/** A patch has the page's own bytes, in any encoding. A terminal gets its text. */
async function diffOf(
  { input }: Page,
  source: Source,
  result: Uint8Array,
  changes: TextChange[],
  isTerminal: boolean,
): Promise<string | Uint8Array> {
  const { anchorsOf, pathInDiff, unifiedDiff } = await import('./diff.js');
  const compare = (before: string, after: string) =>
    unifiedDiff(pathInDiff(input), before, after, anchorsOf(source.text, changes));
  if (isTerminal) return compare(source.text, textOf(result, source));
  const asLatin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
  return Buffer.from(compare(asLatin1(source.bytes), asLatin1(result)), 'latin1');
}
