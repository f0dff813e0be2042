import { type Element, type ParentNode, parseFragment } from '@x/html-ast';
import { VOID } from '@x/html-core/elements';
import { contextElement, namespaceIn, textModeOf } from '../elements.js';
import type { Source } from '../source.js';
import { markupPiece, type Piece, tokensOf } from './pieces.js';

/** The start tag and the end tag of the one empty element in `html`, to insert around a node. */
export function wrapperPieces(
  source: Source,
  parent: ParentNode,
  html: string,
  at: number,
): [open: Piece, close: Piece] {
  const written = html.trim();
  const [tag, endTag, ...more] = tokensOf(source, written);
  const isClosed = endTag?.type === 'endTag' && tag?.type === 'startTag';
  const isOneElement =
    tag?.type === 'startTag' &&
    (endTag === undefined || (isClosed && endTag.tagName === tag.tagName)) &&
    (endTag ?? tag).end === written.length &&
    more.length === 0;
  if (!isOneElement || tag.selfClosing) {
    source.refuse(at, 'a wrapper must be one empty element, such as <div class="box">');
  }

  const name = written.slice('<'.length, '<'.length + tag.tagName.length);
  const wrapper = elementNamed(source.hostOf(parent), tag.tagName);
  if (source.options.template && source.dialect?.isComponent?.(name)) wrapper.tagName = name;
  if (wrapper.namespace === 'html' && VOID.has(wrapper.tagName)) {
    source.refuse(at, `<${tag.tagName}> cannot have content`);
  }
  if (textModeOf(wrapper, source.document.scripting) !== 'data') {
    source.refuse(at, `<${tag.tagName}> holds only text, so it cannot be a wrapper`);
  }
  if (source.textModeIn(parent) !== 'data') source.refuse(at, 'no element can stand in this text');

  const closer = endTag === undefined ? `</${name}>` : written.slice(tag.end);
  return [
    { ...markupPiece(source, parent, written.slice(0, tag.end), at), opens: wrapper },
    { ...markupPiece(source, parent, closer, at), closes: wrapper },
  ];
}

/** The element that a start tag makes in `parent`, with its namespace and SVG's letter case. */
function elementNamed(parent: ParentNode, name: string): Element {
  const context = namespaceIn(parent);
  const [parsed] = context === 'html' ? [] : parseFragment(`<${name}>`, { context }).children;
  return parsed?.type === 'element' ? parsed : contextElement(name);
}
