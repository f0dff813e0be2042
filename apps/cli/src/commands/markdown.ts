import {
  appendChild,
  createElement,
  createFragment,
  type Document,
  type Fragment,
} from '@x/html-ast';
import { toMarkdown } from '@x/html-markdown';
import { selectAll } from '@x/html-query';
import { type Command, Option } from 'commander';
import { heading } from '../formats/names.js';
import { addExamples } from '../options.js';
import { addMainOptions, type MainOptions, mainOf, metadataOf } from '../pages/content.js';
import { addLinkLimits, pageBaseOption } from '../pages/link-options.js';
import { addMarkdownOptions, type MarkdownSettings } from '../pages/markdown-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import type { Page } from '../pages/page.js';
import { type PartOptions, Parts, removeOption } from '../pages/parts.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector, outermost } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';

interface Options extends MainOptions, PartOptions, MarkdownSettings {
  select?: string;
  frontMatter?: boolean;
}

export function define(command: Command): void {
  const select = new Option('--select <selector>', 'convert only these elements');
  addMainOptions(command)
    .addOption(select.conflicts(['main', 'headline']))
    .addOption(removeOption())
    .addOption(pageBaseOption())
    .option('--front-matter', 'start with the title, authors, dates and so on, as YAML');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addLinkLimits(addTreeLimits(addMarkdownOptions(command)));
  addExamples(command, [
    'markdown page.html',
    'markdown --main --front-matter -b https://example.com/post page.html',
    'markdown --select article -r .advert page.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { main, select, links, images, dataImages, limits } = settings;
    const parts = await Parts.of(page, settings);
    const frontMatter = settings.frontMatter ? await frontMatterOf(parts.root, page) : undefined;
    let part = parts.prune();
    if (main) part = await mainOf(part, settings);
    else if (select !== undefined) part = gather(part, select);
    parts.resolve(part, { lazy: true });
    const markdown = toMarkdown(part, { frontMatter, links, images, dataImages, limits });
    yield heading(page, settings);
    yield markdown;
    if (markdown !== '') yield '\n';
  },
  validate({ select, remove = [] }) {
    for (const each of select === undefined ? remove : [select, ...remove]) checkSelector(each);
  },
  separator: () => '\n',
};

async function frontMatterOf(root: Document | Fragment, page: Page) {
  const { feeds, openGraph, jsonLd, ...fields } = await metadataOf(root, page);
  return fields;
}

/** These are not shown, but say whether the text holds TeX, or fill a streamed page's placeholders. */
const UNSEEN = 'script:not([type^="math/"]), body > [hidden]';

/** Each match becomes a block of its own, except that items join in a list, and rows in a table. */
function gather(root: Document | Fragment, selector: string): Fragment {
  const blocks = outermost(selectAll(root, selector)).map((match) =>
    match.tagName === 'li' || match.tagName === 'tr' ? match : createElement('div', {}, [match]),
  );
  const fragment = createFragment(blocks);
  for (const unseen of selectAll(root, UNSEEN)) appendChild(fragment, unseen);
  return fragment;
}
