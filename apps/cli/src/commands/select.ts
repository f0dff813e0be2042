import { type Document, type Element, type Fragment, insertBefore, type Node } from '@x/html-ast';
import { resolveLinks } from '@x/html-links';
import { select, selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { prefix } from '../formats/names.js';
import { csvLine, recordLine, withFileColumn } from '../formats/records.js';
import { addExamples, baseOption, repeated } from '../options.js';
import { type Field, fieldValue, readField } from '../pages/fields.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector } from '../pages/selectors.js';
import type { PageTask, Settings } from '../pages/task.js';
import { escapeLine } from '../terminal.js';

interface Options {
  selector: string;
  text?: boolean;
  attribute?: string[];
  remove?: string[];
  base?: string;
  field?: Field[];
  format?: 'jsonl' | 'csv';
}

export function define(command: Command): void {
  const format = new Option('--format <format>', 'print records (default with --field: jsonl)');
  command
    .argument('<selector>', 'a CSS selector')
    .option('-t, --text', 'print the readable text of each match')
    .addOption(repeated('-a, --attribute <name>', 'print this attribute of each match'))
    .addOption(repeated('-r, --remove <selector>', 'remove these elements first'))
    .addOption(baseOption('the address that the page came from, to make its URLs absolute'))
    .addOption(
      repeated(
        '--field <name=selector[@attribute]>',
        'add a field to a record for each match',
        readField,
      ).implies({ format: 'jsonl' }),
    )
    .addOption(format.choices(['jsonl', 'csv']));
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, [
    "select 'main h2' page.html",
    'select article -t -r nav -r .advert page.html',
    'select a -a href -a title -b https://example.com/ page.html',
    'select li --field name=b --field url=a@href --format csv page.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { selector, remove = [], base, format, filename } = settings;
    const fields = fieldsOf(settings);
    const source = await page.read();
    const root = page.parse(source);
    const baseElement = base === undefined ? null : select(root, 'base[href]');
    removeAll(remove.flatMap((unwanted) => selectAll(root, unwanted)));
    const rows = selectAll(root, selector).map((match) =>
      fields.map((field) => (field.selector ? select(match, field.selector) : match)),
    );
    // Last, so that selectors such as [href^="/"] see the page as it was written.
    if (base !== undefined) resolve(root, baseElement, base, source.encoding);

    const names = columnsOf(settings);
    for (const elements of rows) {
      const values = fields.map((field, column) => fieldValue(field, elements[column]));
      if (format) {
        yield recordLine(format, names, filename ? [page.input.name, ...values] : values);
      } else if (values.some((value) => value !== null)) {
        // An attribute may hold the tabs and line breaks that part the columns and the matches.
        const line = settings.attribute ? values.map((value) => escapeLine(value ?? '')) : values;
        yield `${prefix(page, settings)}${line.join('\t')}\n`;
      }
    }
  },
  validate(settings) {
    const { selector, remove = [], format } = settings;
    const fields = fieldsOf(settings);
    const inner = fields.map((field) => field.selector).filter(Boolean);
    for (const each of [selector, ...remove, ...inner]) checkSelector(each);
    const twice = fields.find(({ name }, at) => fields.findIndex((f) => f.name === name) < at);
    if (format && twice) throw new Error(`Two fields are named "${twice.name}".`);
  },
  header: (settings) => (settings.format === 'csv' ? csvLine(columnsOf(settings)) : ''),
};

function fieldsOf({ attribute = [], text, field = [] }: Options): Field[] {
  const own = (name: string, part: Field['part']): Field => ({ name, selector: '', part });
  const fields = [
    ...attribute.map((name) => own(name, { attribute: name })),
    ...(text ? [own('text', 'text')] : []),
    ...field,
  ];
  return fields.length > 0 ? fields : [own('html', 'html')];
}

function columnsOf(settings: Settings<Options>): string[] {
  const names = fieldsOf(settings).map(({ name }) => name);
  return settings.filename ? withFileColumn(names) : names;
}

/** Once for each parent, since `removeNode` would search a long list of siblings for each. */
function removeAll(elements: Element[]): void {
  const unwanted = new Set<Node>(elements);
  for (const parent of new Set(elements.map((element) => element.parent))) {
    if (parent) parent.children = parent.children.filter((child) => !unwanted.has(child));
  }
  for (const element of elements) element.parent = null;
}

/** The page's `<base>` still counts if it was among the elements removed. */
function resolve(root: Document | Fragment, base: Element | null, url: string, encoding: string) {
  const isRemoved = base !== null && select(root, 'base[href]') !== base;
  if (isRemoved) insertBefore(root, base, root.children[0] ?? null);
  resolveLinks(root, { url, encoding });
}
