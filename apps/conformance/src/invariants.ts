// What must hold of any result, whatever the input. Each function throws at the first breach.
import { type Document, type Fragment, type Node, walk } from '@x/html-ast';
import type { ParseError, Token } from '@x/html-tokenizer';

/** Spans are in order and within the source, parents are right, and nodes share nothing. */
export function assertSoundTree(root: Document | Fragment, source: string): void {
  if (root.source !== source) throw new Error('The root does not keep the source.');
  if (root.parent !== null) throw new Error('The root has a parent.');
  const seen = new Set<object>();
  for (const node of walk(root, { templates: true })) {
    const name = node.type === 'element' ? `<${node.tagName}>` : node.type;
    const inner = node.type === 'element' ? [node.contentStart, node.contentEnd] : [];
    assertOrdered(name, [node.start, ...inner, node.end], source);
    for (const part of ownedBy(node)) {
      if (seen.has(part))
        throw new Error(`${name} at ${node.start} shares an object with another.`);
      seen.add(part);
    }
    for (const parent of [node, node.type === 'element' ? node.content : null]) {
      if (parent && 'children' in parent && parent.children.some((kid) => kid.parent !== parent)) {
        throw new Error(`A child of ${name} at ${node.start} has the wrong parent.`);
      }
    }
  }
}

/** The objects that changing this node could change. Frozen ones are safe to share. */
function ownedBy(node: Node): object[] {
  const parts =
    node.type === 'element' ? [node, node.children, node.attributes, ...node.attributes] : [node];
  return parts.filter((part) => !Object.isFrozen(part));
}

/** Tokens follow one another within the source, without overlapping. */
export function assertSoundTokens(tokens: Token[], source: string): void {
  let previousEnd = 0;
  for (const { type, start, end } of tokens) {
    assertOrdered(`${type} token and the end of the one before`, [previousEnd, start, end], source);
    previousEnd = end;
  }
}

/** An error has a message, and spans within the source. */
export function assertSoundError(error: ParseError, source: string): void {
  const { code, message, related } = error;
  if (!code || !message) throw new Error(`An error lacks words: ${JSON.stringify(error)}`);
  for (const span of related ? [error, related] : [error]) {
    assertOrdered(code, [span.start, span.end], source);
  }
}

function assertOrdered(name: string, offsets: number[], source: string): void {
  let previous = 0;
  for (const offset of [...offsets, source.length]) {
    if (!Number.isInteger(offset) || offset < previous) {
      throw new Error(`Bad offsets for ${name}: ${offsets}, in a source of ${source.length}.`);
    }
    previous = offset;
  }
}
