// For the commands that read the main content and the metadata of a page.
import type { Document, Fragment } from '@x/html-ast';
import type { ContentOptions, Metadata } from '@x/html-content';
import { type Command, Option } from 'commander';
import type { Page } from './page.js';
import type { Settings } from './task.js';

export interface MainOptions {
  main?: boolean;
  headline?: boolean;
}

export function headlineOption(): Option {
  return new Option('--headline', "keep the title's heading in the main content");
}

export function addMainOptions(command: Command): Command {
  return command
    .option('--main', 'read only the main content, without navigation, adverts and the like')
    .addOption(headlineOption().implies({ main: true }));
}

/** Loaded on demand, since its model would slow down every `text` and `markdown`. */
const library = () => import('@x/html-content');

export async function mainOf(root: Document | Fragment, options: ContentOptions) {
  const { headline, explain } = options;
  return (await library()).mainContent(root, { headline, explain });
}

export async function metadataOf(root: Document | Fragment, { url }: Page): Promise<Metadata> {
  return (await library()).readMetadata(root, { url });
}

/** One line of JSON for a page. One from an archive also says how it was fetched. */
export function pageRecord(page: Page, { filename }: Settings<object>, fields: object): string {
  const file = filename ? { file: page.name } : {};
  return `${JSON.stringify({ ...file, ...fields, ...page.input.record?.capture })}\n`;
}
