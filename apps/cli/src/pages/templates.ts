// For the commands that read a template as a template: `edit`, `relink`, `select`, `links` and `check`.
import type { Document, Fragment } from '@x/html-ast';
import {
  type DialectName,
  dialectOf,
  dialects,
  readTemplate,
  type TemplateOptions,
} from '@x/html-edit';
import { type Command, Option } from 'commander';
import type { PageOptions } from './options.js';
import type { Page, Source } from './page.js';

export interface TemplateChoice {
  template?: boolean;
  dialect?: DialectName;
}

type Settings = PageOptions & TemplateChoice;

export function addTemplateOptions(command: Command): Command {
  const dialect = new Option(
    '--dialect <name>',
    'the template language (default: from the file name, or detected)',
  );
  return command
    .option('--template', 'read as a template, even if it shows no code')
    .addOption(dialect.choices(dialects));
}

/** How html-edit is to read a page. Null unless that is a template. */
export function asTemplate(
  page: Page,
  source: Source,
  settings: Settings,
): Omit<TemplateOptions, 'onError'> | null {
  const { template, dialect: named, fragment, context, scripting, limits } = settings;
  // What a server has sent is finished, whatever its URL ends in.
  if (page.input.record && !template && !named) return null;
  const dialect = dialectOf(source.text, { dialect: named, filename: page.name, template });
  if (dialect === null) return null;
  // In a template, `<x/>` is empty anyway.
  page.withdraw(source, 'looks-like-xhtml');
  return { dialect, xhtml: page.isXhtml, fragment, context, scripting, limits };
}

/** The tree of a page, as `edit` sees it if it is a template. */
export async function loadAsWritten(page: Page, settings: Settings) {
  const source = await page.read();
  const template = asTemplate(page, source, settings);
  const document: Document | Fragment = template
    ? readTemplate(source.text, template)
    : page.parse(source);
  return { document, encoding: source.encoding, template };
}
