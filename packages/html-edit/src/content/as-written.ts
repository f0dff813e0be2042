// If the parser misses the end of a `<noscript>`, edits are planned on a second tree that has it.
import { type ChildNode, type Element, type Node, walk } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { describe, hasEndTag, ROOTS } from '../elements.js';
import { Source } from '../source.js';
import type { NodeEdit } from './node-edits.js';

export interface ContentEdits<Tag> {
  source: Source;
  edits: ReadonlyMap<ChildNode, NodeEdit>;
  impliedTags: ReadonlyMap<Element, Tag>;
}

/** The same edits, of the tree in which they have the right result. */
export function asWritten<Tag>(content: ContentEdits<Tag>): ContentEdits<Tag> {
  const { html, options, document, noscripts, refuse } = content.source;
  if (document.scripting || noscripts.every(hasEndTag)) return content;
  const source = new Source(html, { ...options, noscriptAsWritten: true });
  if (endsOf(source.noscripts) === endsOf(noscripts)) return content;

  // Null where two nodes have one key, as the clones of an element do.
  const twins = new Map<string, Node | null>();
  for (const node of walk(source.document, { templates: true })) {
    twins.set(keyOf(node), twins.has(keyOf(node)) ? null : node);
  }
  const twinOf = <T extends Node>(node: T) => twins.get(keyOf(node)) as T;
  const { edits, impliedTags } = content;
  const lost = [...edits.keys(), ...impliedTags.keys()].find((node) => !twinOf(node));
  if (lost === undefined) {
    return {
      source,
      edits: new Map([...edits].map(([node, edit]) => [twinOf(node), edit])),
      impliedTags: new Map([...impliedTags].map(([element, tag]) => [twinOf(element), tag])),
    };
  }
  if (noscripts.every((noscript) => hasEndTag(noscript) || !edits.has(noscript))) return content;
  return refuse(lost.start, `where ${describe(lost)} ends depends on how a <noscript> is read`);
}

function endsOf(noscripts: readonly Element[]): string {
  return noscripts.flatMap((element) => (hasEndTag(element) ? element.end : [])).join();
}

function keyOf(node: Node): string {
  if (node.type !== 'element') return `${node.type} ${node.start} ${node.end}`;
  return isHtml(node, ROOTS) ? node.tagName : `${node.tagName} ${node.start} ${node.origin}`;
}
