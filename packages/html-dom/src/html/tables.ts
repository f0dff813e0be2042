// https://html.spec.whatwg.org/#tables
import type * as tree from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { childNamed, htmlName, isHtml } from '@x/html-core/nodes';
import { domError } from '../algorithms/arguments.js';
import { addElement, remove } from '../algorithms/mutation.js';
import { type HTMLCollection, ownCollection, positionIn } from '../collections/html-collection.js';
import { childAt } from '../view/children.js';
import { type ElementView, parentOf, View, viewOrNull } from '../view/view.js';

const CELLS = words('td th');
const SECTIONS = words('thead tbody tfoot');
const BEFORE_HEAD = words('caption colgroup');

/** https://html.spec.whatwg.org/#htmltableelement */
export class Table extends View<tree.Element> {
  get caption(): View | null {
    return partNamed(this, 'caption');
  }

  get tHead(): View | null {
    return partNamed(this, 'thead');
  }

  get tFoot(): View | null {
    return partNamed(this, 'tfoot');
  }

  get tBodies(): HTMLCollection {
    return childrenNamed(this, 'tBodies', 'tbody');
  }

  get rows(): HTMLCollection {
    return rowsOf(this);
  }

  createCaption(): View {
    return this.caption ?? addElement('caption', this, childAt(this, 0));
  }

  createTHead(): View {
    const next = this._node.children.find(
      (child) => htmlName(child) !== '' && !isHtml(child, BEFORE_HEAD),
    );
    return this.tHead ?? addElement('thead', this, viewOrNull(next, this));
  }

  createTFoot(): View {
    return this.tFoot ?? addElement('tfoot', this);
  }

  createTBody(): View {
    const last = this._node.children.findLastIndex((child) => isHtml(child, 'tbody'));
    return addElement('tbody', this, last === -1 ? null : childAt(this, last + 1));
  }

  deleteCaption(): void {
    if (this.caption) remove(this.caption);
  }

  deleteTHead(): void {
    if (this.tHead) remove(this.tHead);
  }

  deleteTFoot(): void {
    if (this.tFoot) remove(this.tFoot);
  }

  insertRow(index = -1): View {
    const { rows, tBodies } = this;
    const next = itemToPrecede(rows, index);
    const neighbour = next ?? lastOf(rows);
    const parent = neighbour ? parentOf(neighbour) : lastOf(tBodies);
    return addElement('tr', parent ?? addElement('tbody', this), next);
  }

  deleteRow(index: number): void {
    deleteItem(this.rows, index);
  }
}

/** https://html.spec.whatwg.org/#htmltablesectionelement */
export class TableSection extends View<tree.Element> {
  get rows(): HTMLCollection {
    return childrenNamed(this, 'rows', 'tr');
  }

  insertRow(index = -1): View {
    return addElement('tr', this, itemToPrecede(this.rows, index));
  }

  deleteRow(index: number): void {
    deleteItem(this.rows, index);
  }
}

/** https://html.spec.whatwg.org/#htmltablerowelement */
export class TableRow extends View<tree.Element> {
  get rowIndex(): number {
    const table = tableOf(this._node);
    if (table === null) return -1;
    return positionIn(rowsOf(viewOrNull(table, this) as ElementView), this);
  }

  get sectionRowIndex(): number {
    const parent = parentOf(this) as ElementView | null;
    if (!parent || !isHtml(parent._node, SECTIONS)) return this.rowIndex;
    return positionIn(childrenNamed(parent, 'rows', 'tr'), this);
  }

  get cells(): HTMLCollection {
    return childrenNamed(this, 'cells', CELLS);
  }

  insertCell(index = -1): View {
    return addElement('td', this, itemToPrecede(this.cells, index));
  }

  deleteCell(index: number): void {
    deleteItem(this.cells, index);
  }
}

/** https://html.spec.whatwg.org/#htmltablecellelement */
export class TableCell extends View<tree.Element> {
  get cellIndex(): number {
    const row = parentOf(this) as ElementView | null;
    return row && isHtml(row._node, 'tr')
      ? positionIn(childrenNamed(row, 'cells', CELLS), this)
      : -1;
  }
}

function partNamed(table: ElementView, name: string): View | null {
  return viewOrNull(childNamed(table._node, name), table);
}

function childrenNamed(parent: ElementView, property: string, names: string | ReadonlySet<string>) {
  const concerns = (element: tree.Element) => isHtml(element, names);
  return ownCollection(parent, property, { concerns, reach: 'children' });
}

function tableOf({ parent }: tree.Element): tree.Element | null {
  const above = isHtml(parent, SECTIONS) ? parent?.parent : parent;
  return above?.type === 'element' && isHtml(above, 'table') ? above : null;
}

/** Those of the head come first and those of the foot last, wherever they are written. */
function rowsOf(table: ElementView): HTMLCollection {
  const isRow = (node: tree.Node): node is tree.Element => isHtml(node, 'tr');
  const rowsIn = (section: string) =>
    table._node.children.flatMap((child) => {
      if (child.type !== 'element') return [];
      if (isHtml(child, 'tr')) return section === 'tbody' ? [child] : [];
      return isHtml(child, section) ? child.children.filter(isRow) : [];
    });
  return ownCollection(table, 'rows', {
    concerns: (row) => isRow(row) && tableOf(row) === table._node,
    onlySorts: true,
    find: () => [...SECTIONS].flatMap(rowsIn),
  });
}

function lastOf(items: HTMLCollection): View | null {
  return items.item(items.length - 1);
}

/** The item that one inserted at this index comes before. At -1 it comes last. */
function itemToPrecede(items: HTMLCollection, given: number): View | null {
  const index = given | 0;
  if (index === -1) return null;
  if (index >= 0 && index <= items.length) return items.item(index);
  throw domError('IndexSize', `Nothing can be inserted at ${index}: there are ${items.length}.`);
}

function deleteItem(items: HTMLCollection, given: number): void {
  const index = given | 0;
  const item = index === -1 ? lastOf(items) : items.item(index);
  if (item !== null) remove(item);
  else if (index !== -1) throw domError('IndexSize', `There is no row or cell at ${index}.`);
}
