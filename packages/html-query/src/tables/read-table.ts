import type { Element, ParentNode } from '@x/html-ast';
import { checkOptions, checkParent, wrongType } from '@x/html-core/guards';
import { htmlName } from '@x/html-core/nodes';
import { filterElements } from '../selectors/search.js';
import { selectAll } from '../selectors/select.js';
import { settingsOf, type TableOptions, type TablesOptions } from './options.js';
import { type Table, TableReader } from './table-reader.js';

const OPTIONS = ['headerRows', 'repeatSpans', 'includeHidden', 'alt', 'limits'] as const;

/** Reads a `<table>` as a grid of readable text, and as records keyed by its header. */
export function readTable(table: Element, options: TableOptions = {}): Table {
  if (!isTable(table)) throw wrongType('a <table> element', table);
  checkOptions(options, OPTIONS);
  return new TableReader(table, settingsOf(options)).read(table);
}

/**
 * Reads the tables below `root` one at a time, in document order. Unlike a loop over `readTable`,
 * it reads the content of a nested table once, and not again for each table around it.
 */
export function readTables(root: ParentNode, options: TablesOptions = {}): IterableIterator<Table> {
  checkParent(root);
  checkOptions(options, ['selector', ...OPTIONS]);
  const reader = new TableReader(root, settingsOf(options));
  return readEach(findTables(root, options.selector ?? 'table'), reader);
}

function* readEach(tables: Element[], reader: TableReader): IterableIterator<Table> {
  for (const table of tables) yield reader.read(table);
}

/** The tables that match, and those inside any other element that does. */
function findTables(root: ParentNode, selector: string): Element[] {
  const matches = new Set(selectAll(root, selector));
  const holders = new Set<ParentNode | null>();
  return filterElements(root, (element) => {
    const isHeld = holders.has(element.parent);
    if (isHeld || (matches.has(element) && !isTable(element))) holders.add(element);
    return isTable(element) && (isHeld || matches.has(element));
  });
}

function isTable(element: Element): boolean {
  return htmlName(element) === 'table';
}
