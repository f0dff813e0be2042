import { getAttribute } from '@x/html-ast';
import { type Charset, getCharset } from '@x/html-encoding';
import { findLinks, type Link } from '@x/html-links';
import { readableText } from '@x/html-query';
import { locator } from '@x/html-tokenizer';
import { decode } from '@x/percent';
import type { Command } from 'commander';
import { csvLine, plainLine, recordLine } from '../formats/records.js';
import { addExamples, formatOption } from '../options.js';
import {
  addLinkChoice,
  addLinkLimits,
  isChosen,
  type LinkChoice,
  pageBaseOption,
} from '../pages/link-options.js';
import { addInputOptions, addParserOptions, addTreeLimits } from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';
import { addTemplateOptions, loadAsWritten, type TemplateChoice } from '../pages/templates.js';

const COLUMNS = ['url', 'raw', 'file', 'line', 'column', 'kind', 'text', 'decoded'];

interface Options extends LinkChoice, TemplateChoice {
  format: 'text' | 'jsonl' | 'csv';
}

export function define(command: Command): void {
  command.addOption(pageBaseOption()).addOption(formatOption('text', 'jsonl', 'csv'));
  addLinkChoice(command);
  addTemplateOptions(addParserOptions(command));
  addInputOptions(command);
  addLinkLimits(addTreeLimits(command));
  addExamples(command, [
    'links page.html',
    'links --base https://example.com/docs/ page.html',
    'links --kind image --lazy page.html',
    'links --format csv site/ > links.csv',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, lazy } = settings;
    const { document, encoding } = await loadAsWritten(page, settings);
    const options = { url: page.url, encoding, lazy, limits: settings.limits };
    const links = findLinks(document, options).filter((link) => isChosen(link, settings));
    if (format === 'text') {
      for (const { url, raw } of links) {
        // Without --base, only the page's own <base> is a reason to respell a URL.
        const isAsWritten = url === null || (page.url === undefined && URL.parse(raw) !== null);
        yield* plainLine([isAsWritten ? raw : url]);
      }
      return;
    }
    const locate = locator(document.source);
    const charset = getCharset(encoding);
    for (const link of links) {
      const { url, raw, kind } = link;
      const { line, column } = locate(link.start);
      const decoded = decodeUrl(url ?? raw, charset);
      const values = [url, raw, page.name, line, column, kind, anchorText(link), decoded];
      yield* recordLine(format, COLUMNS, values);
    }
  },
  header: ({ format }) => (format === 'csv' ? csvLine(COLUMNS) : ''),
};

function anchorText({ element, kind }: Link): string | null {
  if (kind !== 'navigation') return null;
  if (element.tagName === 'area') return getAttribute(element, 'alt');
  return element.tagName === 'a' ? readableText(element).trim() : null;
}

/** Only the query of a URL is in the encoding of its page. */
function decodeUrl(url: string, charset: Charset): string {
  const [, head = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(url) ?? [];
  return decode(head) + decode(query, { charset }) + decode(fragment);
}
