import type { Document, Fragment, Node, ProcessingInstruction } from '@x/html-ast';

/** Refuses anything but a node of ours. Those of hast and domhandler have no `start`. */
export function checkNode(value: unknown): asserts value is Node {
  if (typeof value === 'object' && value !== null && 'type' in value && 'start' in value) return;
  throw new TypeError('Expected a node: pass the result of parse() from @x/html-ast.');
}

/** The document or fragment that a node is in, or null if it was removed from its tree. */
export function rootOf(node: Node): Document | Fragment | null {
  let top = node;
  while (top.parent) top = top.parent;
  return 'source' in top ? top : null;
}

/**
 * The comment that stands for a processing instruction. Cheerio and rehype read one as a comment
 * themselves, and their serializers would drop or refuse a node of another kind.
 */
export function commentText({ target, data }: ProcessingInstruction): string {
  return `?${target} ${data}?`;
}
