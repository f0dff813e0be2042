// The options of a `<select>`.
import { type ChildNode, type Element, htmlName, type Text } from './nodes.js';

/** The options in a `<select>`, without those inside another option or a nested select. */
export function optionsIn(select: Element): Element[] {
  return collect(select, 'select', (node): node is Element => htmlName(node) === 'option');
}

/** The text that an option shows, on one line, whatever markup that is in. */
export function labelOf(option: Element): Text[] {
  return collect(option, 'script', (node) => node.type === 'text');
}

function collect<T extends ChildNode>(
  root: Element,
  skipped: string,
  isWanted: (node: ChildNode) => node is T,
): T[] {
  const found: T[] = [];
  const pending = root.children.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (isWanted(node)) found.push(node);
    else if (node.type === 'element' && htmlName(node) !== skipped) {
      for (const child of node.children.toReversed()) pending.push(child);
    }
  }
  return found;
}
