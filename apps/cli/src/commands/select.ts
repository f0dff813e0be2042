import { serialize } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { prefix } from '../formats/names.js';
import { csvLine, plainLine, recordLine, type Value, withFileColumn } from '../formats/records.js';
import { addExamples, limitOption, repeated } from '../options.js';
import { type Field, fieldValue, findColumn, type Printer, readField } from '../pages/fields.js';
import { addLinkLimits, pageBaseOption } from '../pages/link-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import type { Page } from '../pages/page.js';
import { type PartOptions, Parts, removeOption } from '../pages/parts.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask, Settings } from '../pages/task.js';
import { addTemplateOptions, loadAsWritten, type TemplateChoice } from '../pages/templates.js';
import { showCode, writtenHtml } from '../pages/written.js';

interface Options extends PartOptions, TemplateChoice {
  selector: string;
  text?: boolean;
  inner?: boolean;
  attribute?: string[];
  trim?: boolean;
  count?: boolean;
  fields: Field[];
  format?: 'jsonl' | 'csv';
}

export function define(command: Command): void {
  const count = new Option('--count', 'print only how many elements match');
  const format = new Option('--format <format>', 'print records (default with fields: jsonl)');
  // One list for both flags, since their order is that of the columns.
  const fields: Field[] = [];
  const field = (name: 'field' | 'list', description: string) =>
    repeated(`--${name} <name=selector[@attribute]>`, description, (definition) =>
      fields.push(readField(definition, name === 'list')),
    ).implies({ format: 'jsonl' });
  command
    .setOptionValue('fields', fields)
    .argument('<selector>', 'a CSS selector')
    .option('-t, --text', 'print the readable text of each match')
    .option('--inner', 'print the HTML inside each match')
    .addOption(repeated('-a, --attribute <name>', 'print this attribute of each match'))
    .addOption(field('field', 'add a field to a record for each match'))
    .addOption(field('list', 'add a field with an array of every match'))
    .option('--trim', 'put each value on one line, with no space around it')
    .addOption(count.conflicts(['text', 'inner', 'attribute', 'field', 'list']))
    .addOption(removeOption())
    .addOption(pageBaseOption())
    .addOption(format.choices(['jsonl', 'csv']));
  addTemplateOptions(addParserOptions(command));
  addFilenameOptions(command);
  addInputOptions(command);
  addLinkLimits(addTreeLimits(command)).addOption(
    limitOption('max-matches', 'elements in all the lists of a field (default: 10000000)'),
  );
  addExamples(command, [
    "select 'main h2' page.html",
    'select title -t --trim site/',
    'select article -t -r nav -r .advert page.html',
    'select a -a href -a title -b https://example.com/ page.html',
    'select li --field name=b --field url=a@href --format csv page.html',
    "select dt --field term= --field 'meaning=+ dd' --list 'links=+ dd a@href' page.html",
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, filename, attribute } = settings;
    const names = columnsOf(settings);
    for (const values of await rowsOf(page, settings)) {
      if (format) {
        yield* recordLine(format, names, filename ? [page.name, ...values] : values);
      } else if (values.some((value) => value !== null)) {
        const texts = values.map((value) => `${value ?? ''}`);
        // A value may hold the tabs and line breaks that part the columns and the matches.
        if (attribute || texts.length > 1)
          yield* plainLine(filename ? [page.name, ...texts] : texts);
        else yield `${prefix(page, settings)}${texts[0]}\n`;
      }
    }
  },
  validate(settings) {
    const { selector, remove = [], format } = settings;
    for (const each of [selector, ...remove]) checkSelector(each);
    const fields = fieldsOf(settings);
    for (const field of fields) findColumn(field, [], settings.limits);
    const twice = fields.find(({ name }, at) => fields.findIndex((f) => f.name === name) < at);
    if (format && twice) throw new Error(`Two fields are named "${twice.name}".`);
  },
  header: (settings) => (settings.format === 'csv' ? csvLine(columnsOf(settings)) : ''),
};

async function rowsOf(page: Page, settings: Settings<Options>): Promise<Iterable<Value[]>> {
  const { selector, count, trim = false } = settings;
  const { document, encoding, template } = await loadAsWritten(page, settings);
  const parts = new Parts(document, page, encoding, settings);
  let print: Printer = serialize;
  if (template) {
    const removed = (settings.remove ?? []).flatMap((unwanted) => selectAll(document, unwanted));
    const links = { url: page.url, encoding, limits: settings.limits };
    print = writtenHtml(document.source, template, removed, links);
    showCode(document);
  }
  const matches = selectAll(parts.prune(), selector);
  if (count) return [[matches.length]];

  const fields = fieldsOf(settings);
  const columns = fields.map((field) => findColumn(field, matches, settings.limits));
  // Last, so that selectors such as [href^="/"] see the page as it was written.
  if (page.url !== undefined) parts.resolve(parts.root);
  function* rows(): Generator<Value[]> {
    for (const row of matches.keys()) {
      yield fields.map((field, column) => fieldValue(field, columns[column]?.[row], trim, print));
    }
  }
  return rows();
}

function fieldsOf({ attribute = [], text, inner, fields }: Options): Field[] {
  const own = (name: string, part: Field['part']) => ({ name, selector: '', part, isList: false });
  const all = [
    ...attribute.map((name) => own(name, { attribute: name })),
    ...(text ? [own('text', 'text')] : []),
    ...(inner ? [own('html', 'inner')] : []),
    ...fields,
  ];
  return all.length > 0 ? all : [own('html', 'html')];
}

function columnsOf(settings: Settings<Options>): string[] {
  const names = settings.count ? ['count'] : fieldsOf(settings).map(({ name }) => name);
  return settings.filename ? withFileColumn(names) : names;
}
