import { type Node, walk } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkNode } from '@x/html-core/guards';

/**
 * All the text below a node, joined as it was written, scripts and styles included. A comment or
 * processing instruction gives its own text, but adds nothing to its parent's.
 */
export function textContent(node: Node): string {
  checkNode(node);
  if (node.type === 'comment') return detached(node.text);
  if (node.type === 'processingInstruction') return detached(node.data);
  let text = '';
  for (const next of walk(node)) if (next.type === 'text') text += next.text;
  return detached(text);
}
