import type { ChildNode, Element } from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';
import { textOf } from '../page/text.js';
import type { Block } from '../page/types.js';

/** A name, date or title is never made of more nodes than this. */
const MAX_NODES = 60;

/** On one line, without invisible characters that only guide its wrapping. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** For comparing: only letters and digits, in lower case, with one space between words. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function textOfBlock(block: Block): string {
  return tidy(textOf(block));
}

/** The text of a small element. It is empty for a large one, so nested ones cannot add up. */
export function shortText(element: Element): string {
  return tidy(piecesOf(element).join(''));
}

/** The same, as the text of each node. */
export function piecesOf(element: Element): string[] {
  const pending: ChildNode[] = [element];
  const pieces: string[] = [];
  let count = 0;
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'text') pieces.push(node.text);
    if (node.type !== 'element' || node.namespace === 'svg') continue;
    const name = htmlName(node);
    if (name === 'script' || name === 'style') continue;
    if (name === 'br') pieces.push(' ');
    count += node.children.length;
    if (count > MAX_NODES) return [];
    pending.push(...node.children.toReversed());
  }
  return pieces;
}
