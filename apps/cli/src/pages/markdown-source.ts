// For `markdown` and `chunk`: which part of a page to convert, and how.
import {
  appendChild,
  createElement,
  createFragment,
  type Document,
  type Element,
  type Fragment,
  getAttribute,
} from '@x/html-ast';
import type { MarkdownOptions } from '@x/html-markdown';
import { selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { addMainOptions, type MainOptions, mainOf, metadataOf } from './content.js';
import { addLinkLimits, pageBaseOption } from './link-options.js';
import { addMarkdownOptions, type MarkdownSettings } from './markdown-options.js';
import { addFilenameOptions, addInputOptions, addParserOptions, addTreeLimits } from './options.js';
import type { Page } from './page.js';
import { type PartOptions, Parts, removeOption } from './parts.js';
import { checkSelector, outermost, selectOrWarn } from './selectors.js';

export interface SourceOptions extends MainOptions, PartOptions, MarkdownSettings {
  select?: string;
  frontMatter?: boolean;
}

export interface MarkdownSource {
  part: Document | Fragment;
  options: MarkdownOptions;
  /** The `href` of the page's `<base>`. */
  base: string | null;
}

export function addSourceOptions(command: Command): Command {
  const select = new Option('--select <selector>', 'convert only these elements');
  addMainOptions(command)
    .addOption(select.conflicts(['main', 'headline']))
    .addOption(removeOption())
    .addOption(pageBaseOption())
    .option('--front-matter', 'start with the title, authors, dates and so on, as YAML');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  return addLinkLimits(addTreeLimits(addMarkdownOptions(command)));
}

export function checkSelectors({ select, remove = [] }: SourceOptions): void {
  for (const each of select === undefined ? remove : [select, ...remove]) checkSelector(each);
}

export async function sourceOf(page: Page, settings: SourceOptions): Promise<MarkdownSource> {
  const { main, select, links, images, dataImages, limits } = settings;
  const parts = await Parts.of(page, settings);
  const frontMatter = settings.frontMatter ? await frontMatterOf(parts.root, page) : undefined;
  let part = parts.prune();
  if (main) part = await mainOf(part, settings);
  else if (select !== undefined) part = gather(part, selectOrWarn(part, select, page));
  parts.resolve(part, { lazy: true });
  const base = parts.base && getAttribute(parts.base, 'href');
  return { part, options: { frontMatter, links, images, dataImages, limits }, base };
}

async function frontMatterOf(root: Document | Fragment, page: Page) {
  const { feeds, openGraph, jsonLd, ...fields } = await metadataOf(root, page);
  return fields;
}

/** These are not shown, but say whether the text holds TeX, or fill a streamed page's placeholders. */
const UNSEEN = 'script:not([type^="math/"]), body > [hidden]';

/** Each match becomes a block of its own, except that items join in a list, and rows in a table. */
function gather(root: Document | Fragment, matches: Element[]): Fragment {
  const blocks = outermost(matches).map((match) =>
    match.tagName === 'li' || match.tagName === 'tr' ? match : createElement('div', {}, [match]),
  );
  const fragment = createFragment(blocks);
  for (const unseen of selectAll(root, UNSEEN)) appendChild(fragment, unseen);
  return fragment;
}
