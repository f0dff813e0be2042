import type { Node, ProcessingInstruction } from '@x/html-ast';

/** Refuses anything but a node of ours. Those of hast and domhandler have no `start`. */
export function checkNode(value: unknown): asserts value is Node {
  if (typeof value === 'object' && value !== null && 'type' in value && 'start' in value) return;
  throw new TypeError('Expected a node: pass the result of parse() from @x/html-ast.');
}

/**
 * The comment that stands for a processing instruction. Cheerio and rehype read one as a comment
 * themselves, and their serializers would drop or refuse a node of another kind.
 */
export function commentText({ target, data }: ProcessingInstruction): string {
  return `?${target} ${data}?`;
}
