// New markup may nest as it likes. So the page is checked with something simple in its place, which
// shows only whether the place is the intended one.
import { type ChildNode, createElement } from '@x/html-ast';
import { isBlank, words } from '@x/html-core/ascii';
import { isHtml } from '@x/html-core/nodes';
import { holdsText, namespaceIn } from '../elements.js';
import type { Outline } from './outline.js';
import type { Piece } from './pieces.js';

/** Like text, these reopen formatting and move out of a table. A comment does neither. */
const VOID_INLINE = /* @__PURE__ */ words('area br embed img input keygen wbr');

const INLINE = /* @__PURE__ */ createElement('wbr');

/** What to check in place of markup that is inserted at `at`. Adds the same to the outline. */
export function standInFor(piece: Piece, anchor: ChildNode, at: number, outline: Outline): string {
  const { parent, opens, closes } = piece;
  if (opens) {
    outline.open(opens, [], anchor);
    return `<${opens.tagName}>`;
  }
  if (closes) {
    outline.close(closes, anchor);
    return `</${closes.tagName}>`;
  }
  if (
    parent !== anchor &&
    holdsText(parent) &&
    namespaceIn(parent) === 'html' &&
    isInline(anchor)
  ) {
    outline.open(INLINE, [], anchor);
    outline.close(INLINE, anchor);
    return '<wbr>';
  }
  outline.comment('', parent, anchor, at);
  return '<!---->';
}

function isInline(node: ChildNode): boolean {
  return node.type === 'text' ? !isBlank(node.text) : isHtml(node, VOID_INLINE);
}
