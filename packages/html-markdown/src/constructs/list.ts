import type { ChildNode, Element } from '@x/html-ast';
import { attribute, childNamed, hasAttribute, isHtml, keyword } from '@x/html-core/nodes';
import type { Box } from '@x/html-style/screen';
import { type Construct, type Context, endBlock, inList, type Walker } from '../walker.js';
import { Block, type List } from '../writing/blocks.js';
import { isMeantEmpty } from './flow.js';

/** Items that are in no list make one with their neighbours. */
const STRAY_ITEMS: List = { next: null, step: 1, isLoose: false };

export const list: Construct = (element, box, context, walker) => {
  const { blocks, list: outer } = context;
  if (!blocks) return walker.enterBlock(box, context);
  endBlock(context);
  const inner = inList(context, listOf(element, box, walker));
  // A list directly in a list is shown as part of the item before it.
  if (outer && blocks.isAfterItemOf(outer)) {
    blocks.reopenItem();
    walker.enterBlock(box, inner, () => blocks.close());
  } else {
    walker.enterBlock(box, inner);
  }
};

function listOf(element: Element, box: Box, { screen }: Walker): List {
  const isLoose = box.children.some((child) => isItem(child) && childNamed(child, 'p'));
  if (element.tagName !== 'ol') return { next: null, step: 1, isLoose };
  const start = integer(element, 'start');
  if (!hasAttribute(element, 'reversed')) return { next: start ?? 1, step: 1, isLoose };
  const shown = box.children.filter((child) => isItem(child) && screen.boxOf(child, box));
  return { next: start ?? shown.length, step: -1, isLoose };
}

function isItem(node: ChildNode): node is Element {
  return isHtml(node, 'li');
}

function integer(element: Element, name: string): number | null {
  const value = Number.parseInt(attribute(element, name) ?? '', 10);
  return Number.isNaN(value) ? null : value;
}

export const item: Construct = (element, box, context, walker) => {
  const list = context.list ?? STRAY_ITEMS;
  if (list.next !== null) list.next = integer(element, 'value') ?? list.next;
  writeItem(list, element, box, context, walker);
};

export function writeItem(
  list: List,
  element: Element,
  box: Box,
  context: Context,
  walker: Walker,
): void {
  const { blocks } = context;
  if (!blocks) {
    walker.enterBlock(box, context);
    return;
  }
  endBlock(context);
  const holdsNumber = list.next !== null && blocks.isAfterItemOf(list);
  blocks.openItem(list);
  walker.enterBlock(box, inList(context, null), () => {
    if (blocks.isUnstarted && (holdsNumber || isMeantEmpty(element))) {
      blocks.write(Block.Nothing, '');
    }
    blocks.close();
  });
}

/** A checkbox that comes first in an item makes it a task. Other inputs are left out. */
export const checkbox: Construct = (element, box, { blocks, line }) => {
  if (line.isEmpty && box.visibility === 'visible' && keyword(element, 'type') === 'checkbox') {
    const isDone = hasAttribute(element, 'checked');
    if (blocks?.markTask(isDone) && !isDone) line.startOpenTask();
  }
  line.endWord();
};
