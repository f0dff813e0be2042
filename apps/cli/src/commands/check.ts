import { errorCodes } from '@x/html-ast';
import { readTemplate } from '@x/html-edit';
import { LimitError, locator, type ParseError } from '@x/html-tokenizer';
import type { Command } from 'commander';
import picocolors from 'picocolors';
import { errorAsJson, errorAsText } from '../formats/report.js';
import { errorAsSarif, printSarif, type SarifResult } from '../formats/sarif.js';
import { addExamples, formatOption, limitOption, repeated } from '../options.js';
import { plural, print, tell, warn } from '../output.js';
import { parseAsBrowser, readAsBrowser } from '../pages/as-browser.js';
import { addInputOptions, addParserOptions, addTreeLimits } from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';
import { addTemplateOptions, asTemplate, type TemplateChoice } from '../pages/templates.js';

/** Errors are held until they can be sorted, and every byte of a file can be one. */
const DEFAULT_MAX_ERRORS = 1_000_000;

interface Options extends TemplateChoice {
  format: 'pretty' | 'jsonl' | 'sarif';
  ignore?: string[];
  maxErrors?: number;
}

export function define(command: Command): void {
  command
    .addOption(formatOption('pretty', 'jsonl', 'sarif'))
    .addOption(repeated('--ignore <code>', 'leave out the errors with this code'));
  addTemplateOptions(addParserOptions(command));
  addInputOptions(command);
  addTreeLimits(command).addOption(
    limitOption('max-errors', 'errors in a page (default: 1000000)'),
  );
  addExamples(command, [
    'check site/',
    'check --ignore missing-doctype --ignore stray-end-tag page.html',
    'check --fragment --format jsonl partials/',
  ]);
  runOnPages(command, task);
}

/** A SARIF log names its rules before its results, so it is printed at the end. */
const results: SarifResult[] = [];

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, ignore = [], maxErrors = DEFAULT_MAX_ERRORS, hasColor } = settings;
    const source = await readAsBrowser(page);
    const ignored = codesIn(ignore);
    const errors: ParseError[] = [];
    const onError = (error: ParseError) => {
      if (ignored.has(error.code)) return;
      if (errors.length < maxErrors) errors.push(error);
      else throw new LimitError('The page has more errors', 'maxErrors', maxErrors);
    };
    const template = asTemplate(page, source, settings);
    try {
      if (template) readTemplate(source.text, { ...template, onError });
      else parseAsBrowser(source, settings, onError);
    } finally {
      // What was found before a limit is still worth having.
      page.report.count = errors.length;
      if (errors.length > 0) {
        const checked = {
          file: page.name,
          source: source.text,
          locate: locator(source.text),
        };
        const colors = picocolors.createColors(hasColor);
        errors.sort((a, b) => a.start - b.start);
        if (format === 'sarif') {
          page.report.findings = JSON.stringify(errors.map((each) => errorAsSarif(each, checked)));
        } else {
          const show = format === 'jsonl' ? errorAsJson : errorAsText;
          for (const error of errors) yield show(error, checked, colors);
        }
      }
    }
  },
  validate({ ignore = [] }) {
    // Only a warning, since a later version of the parser may have more codes.
    for (const code of codesIn(ignore)) {
      if (errorCodes.includes(code)) continue;
      warn(`--ignore: "${code}" is not a known code. Each error ends with its code, in brackets.`);
    }
  },
  isEscaped: ({ format }) => format === 'pretty',
  countsErrors: () => true,
  collect(findings) {
    for (const result of JSON.parse(findings)) results.push(result);
  },
  async summarize({ pages, count, pagesWithCount }, { format }) {
    if (format === 'sarif') return printSarif(results);
    if (format === 'jsonl') return;
    if (count === 0) return tell(`No errors in ${plural(pages, 'file')}.`);
    const share = pages > pagesWithCount ? `${pagesWithCount.toLocaleString('en-US')} of ` : '';
    await print(`${plural(count, 'error')} in ${share}${plural(pages, 'file')}.\n`);
  },
};

/** Each value of `--ignore` may be a comma-separated list. */
function codesIn(lists: string[]): Set<string> {
  return new Set(lists.flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? []));
}
