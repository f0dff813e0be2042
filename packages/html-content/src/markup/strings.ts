import type { ChildNode, Element } from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';

/** A name, date or title is never made of more nodes than this. */
const MAX_NODES = 60;

/** Most texts have none of these, and one search is quicker than two replacements. */
const UNTIDY = /[\u00ad\u200b\u200e\u200f]|[^\S ]| {2}/;

/** On one line, without invisible characters that only guide its wrapping or direction. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** The text of a small element. It is empty for a large one, so nested ones cannot add up. */
export function shortText(element: Element): string {
  return tidy(piecesOf(element).join(''));
}

/** The same, as the text of each node. */
export function piecesOf(element: Element, maxLength = 5000): string[] {
  const pending: ChildNode[] = [element];
  const pieces: string[] = [];
  let [count, length] = [0, 0];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'text') {
      length += node.text.length;
      if (length > maxLength) return [];
      pieces.push(node.text);
    }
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
