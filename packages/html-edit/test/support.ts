import { walk } from '@x/html-ast';
import { edit, type Page } from '../src/index.js';

/** Finds `'p'`, `'p 1'` (the second one), `'#text'` or `'#comment'`. */
export function finder(page: Page) {
  return (query: string) => {
    const [name, index = 0] = query.split(' ');
    const nodes = [...walk(page.document, { templates: true })];
    return nodes.filter((node) => (node.tagName ?? `#${node.type}`) === name)[Number(index)];
  };
}

/** Runs calls such as `['setText', 'p', 'new']` on a page. */
export function edited(html: string, ...calls): Page {
  return run(edit(html), ...calls);
}

export function run(page: Page, ...calls): Page {
  const find = finder(page);
  for (const [method, query, ...rest] of calls) page[method](find(query), ...rest);
  return page;
}

export function output(html: string, ...calls): string {
  return edited(html, ...calls).toString();
}
