// Where in the page's source a stretch of Markdown is from.
import type { ChildNode, Node, Span } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import { isHtml, parentElement } from '@x/html-core/nodes';

/** The span of nothing, for `cover` to grow. */
export function emptySpan(): Span {
  return { start: 0, end: 0 };
}

/** Grows a span to hold another. Nodes that were not parsed have an empty one, which does not count. */
export function cover(span: Span, { start, end }: Span): void {
  if (end <= start) return;
  if (span.end === 0 || start < span.start) span.start = start;
  if (end > span.end) span.end = end;
}

/**
 * A span that holds a part of a node's text. Character references and CRLF make the source longer
 * than the text, and the span allows for all of that difference.
 */
export function spanInText(node: Span & { text: string }, from: number, to: number): Span {
  const extra = node.end - node.start - node.text.length;
  return extra < 0 ? node : { start: node.start + from, end: node.start + to + extra };
}

/** Grows a span by the tags that directly precede or follow a node, as far as those of its block. */
export function coverTags(span: Span, node: Node, side: 'start' | 'end'): void {
  for (let inner = node; !isHtml(inner, BLOCKS); ) {
    const outer = parentElement(inner);
    if (!outer || outer.tagName === 'body' || outerChild(outer.children, side) !== inner) return;
    // A clone has the start tag of an earlier element.
    if (outer.origin !== 'clone' && outer.end > outer.start) {
      span[side] = (side === 'start' ? Math.min : Math.max)(span[side], outer[side]);
    }
    inner = outer;
  }
}

function outerChild(children: readonly ChildNode[], side: 'start' | 'end'): ChildNode | undefined {
  const [outer, next] = side === 'start' ? [0, 1] : [-1, -2];
  const child = children.at(outer);
  return child?.type === 'text' && isBlank(child.text) ? children.at(next) : child;
}

/** How many of some items, in the order of their starts, start before an offset. */
export function countBefore(items: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Span).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of spans that are in order and apart, those that share a character with the one given. */
export function within<Item extends Span>(
  items: readonly Item[],
  from: number,
  to: number,
): Item[] {
  const first = countBefore(items, from);
  const reachesIn = (items[first - 1]?.end ?? 0) > from;
  return items.slice(reachesIn ? first - 1 : first, countBefore(items, to));
}
