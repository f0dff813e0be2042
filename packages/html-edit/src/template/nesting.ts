// A template is not yet a page: `<Image>` is no `<img>`, and a row may stand in a component that
// supplies its table. So each tag that the HTML parser would drop, move or end elsewhere is given a
// name that means nothing to it, and gets its own back in the tree.
import { type Element, type Node, walk } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { VOID } from '@x/html-core/elements';
import { TABLE_PARTS, textModeOf } from '@x/html-core/parsing';
import { applyChanges } from '@x/html-core/spans';
import type { Dialect } from '../dialects/dialect.js';
import { scanMarkup, type Tag } from '../dialects/scanning/markup.js';
import { ROOTS } from '../elements.js';
import type { Replacement } from '../types.js';

/** No element of HTML, SVG or MathML begins with it. */
const NEUTRAL_INITIAL = 'z';
/** As long as `col`, and void too. */
const NEUTRAL_COL = 'wbr';

/** A start tag, as the author nested it. */
export interface Written {
  start: number;
  name: string;
  isComponent: boolean;
  isEmpty: boolean;
  /** Where its end tag begins, if it has one. */
  endTag: number | null;
  parent: Written | undefined;
}

/** The start tags of a template, by their offsets. */
export type Nesting = Map<number, Written>;

export function readNesting(markup: string, dialect: Dialect): Nesting {
  const nesting: Nesting = new Map();
  const open: Written[] = [];
  const counts = new Map<string, number>();
  const count = (name: string, change: number) =>
    counts.set(name, (counts.get(name) ?? 0) + change);
  const afterTag = ({ start, end, name: written, isEnd, isEmpty }: Tag) => {
    const isComponent = dialect.isComponent?.(written) ?? false;
    const name = isComponent ? written : asciiLowerCase(written);
    if (!isEnd && name !== '') {
      const tag = { start, name, isComponent, isEmpty, endTag: null, parent: open.at(-1) };
      nesting.set(start, tag);
      if (!isEmpty && open.push(tag)) count(name, 1);
    }
    while (isEnd && counts.get(name)) {
      const tag = open.pop() as Written;
      count(tag.name, -1);
      if (tag.name !== name) continue;
      tag.endTag = start;
      break;
    }
    return end;
  };
  scanMarkup(markup, { afterTag, isComponent: dialect.isComponent });
  // Where an element without an end tag ends is for the parser to say.
  for (const tag of nesting.values())
    if (tag.parent?.endTag === null) tag.parent = tag.parent.parent;
  return nesting;
}

/** The tags that a tree does not have as they are written, or that it takes children away from. */
export function findMisread(nesting: Nesting, root: Node): Set<Written> {
  const misread = new Set(nesting.values());
  const robbed = new Set<Written>();
  const holders = new Map<Node | null, Written | undefined>();
  for (const node of walk(root, { templates: true })) {
    if (node.type !== 'element') continue;
    const tag = node.origin === 'source' ? nesting.get(node.start) : undefined;
    const holder = holders.get(node.parent);
    holders.set(node.content ?? node, tag && tag.endTag !== null ? tag : holder);
    if (tag === undefined) continue;
    const endsRight = tag.endTag === null || tag.endTag === node.contentEnd;
    if (endsRight && (node.tagName !== 'img' || tag.name === 'img')) misread.delete(tag);
    if (tag.parent && tag.parent !== holder) robbed.add(tag.parent);
  }
  for (const tag of robbed) misread.add(tag);
  return misread;
}

/** The parts of a table, and the roots of a page, mean something only together. */
export function withRelatives(nesting: Nesting, tags: ReadonlySet<Written>): Written[] {
  const families = new Map<Written, Written | 'roots'>();
  for (const tag of nesting.values()) {
    const { name, parent } = tag;
    const isInTable =
      parent &&
      TABLE_PARTS.has(name) &&
      /^t(?:able|body|head|foot|r)$|^colgroup$/.test(parent.name);
    families.set(tag, ROOTS.has(name) ? 'roots' : (isInTable && families.get(parent)) || tag);
  }
  const chosen = new Set(Array.from(tags, (tag) => families.get(tag)));
  return [...nesting.values()].filter((tag) => chosen.has(families.get(tag)) && canRename(tag));
}

/** Under another name, these would have different content. */
function canRename({ name }: Written): boolean {
  return (name === 'col' || !VOID.has(name)) && name !== 'template' && textModeOf(name) === 'data';
}

export function rename(markup: string, tags: Iterable<Written>): string {
  const changes: Replacement[] = [];
  const write = (start: number, text: string) =>
    changes.push({ start, end: start + text.length, text });
  for (const { start, name, endTag } of tags) {
    write(start + '<'.length, name === 'col' ? NEUTRAL_COL : NEUTRAL_INITIAL);
    if (endTag !== null) write(endTag + '</'.length, NEUTRAL_INITIAL);
  }
  return applyChanges(
    markup,
    changes.sort((a, b) => a.start - b.start),
  );
}

export function restoreNames(root: Node, tags: readonly Written[]): void {
  const names = new Map(tags.map(({ start, name }) => [start, name]));
  for (const node of names.size > 0 ? walk(root, { templates: true }) : []) {
    if (isWritten(node)) node.tagName = names.get(node.start) ?? node.tagName;
  }
}

function isWritten(node: Node): node is Element {
  return node.type === 'element' && node.origin === 'source';
}
