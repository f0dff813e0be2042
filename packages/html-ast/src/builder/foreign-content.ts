// SVG and MathML. https://html.spec.whatwg.org/#parsing-main-inforeign

import type { Element, Namespace } from '@x/html-core/nodes';
import {
  annotatesHtml,
  isHtmlFont,
  MATH_INTEGRATION_POINTS,
  SVG_INTEGRATION_POINTS,
} from '@x/html-core/parsing';
import type { EndTagToken, StartTagToken, TextToken } from '@x/html-tokenizer';
import { ignoreEndTag } from '../modes/common.js';
import { attributeName, newAttribute, svgTagName } from '../tree/foreign-names.js';
import type { Builder } from './builder.js';
import { closeElement } from './closing.js';
import { elementFor, insertNode, insertText } from './insertion.js';
import { type ModeToken, Step } from './mode.js';
import { flagsOf, Is, Tag } from './tags.js';

const FOREIGN_BOUNDARY = Is.Foreign | Is.Special | Is.ScopeBoundary | Is.ItemBoundary;
const HOLDS_HTML = Is.Html | Is.HtmlIntegrationPoint | Is.TextIntegrationPoint;

/** A token that these rules are not for is to be reprocessed, in the insertion mode. */
export function inForeignContent(b: Builder, token: ModeToken, tag: Tag): Step {
  switch (token.type) {
    case 'text':
      return b.adjustedCurrent.flags & HOLDS_HTML ? Step.Reprocess : text(b, token);
    case 'startTag':
      return takesAsHtml(b, tag) ? Step.Reprocess : startTag(b, token, tag);
    case 'endTag':
      return endTag(b, token, tag);
    case 'end':
      return Step.Reprocess;
  }
}

/** https://html.spec.whatwg.org/#insert-a-foreign-element */
export function insertForeignElement(b: Builder, token: StartTagToken, namespace: Namespace): void {
  const element = elementFor(b, token, namespace);
  if (namespace === 'svg') element.tagName = svgTagName(token.tagName);
  element.attributes = token.attributes.map(({ name, value }) =>
    newAttribute(attributeName(name, namespace), value, namespace),
  );
  b.errors?.checkNamespaces(element);
  insertNode(b, element, b.open.current);
  if (token.selfClosing) b.errors?.allowSelfClosing(token);
  else b.open.push(element, b.tags.foreign(token.tagName), foreignFlags(token.tagName, element));
}

/** `name` is the element's, in lower case. */
export function foreignFlags(name: string, element: Element): Is {
  if (element.namespace === 'svg') {
    const holdsHtml = SVG_INTEGRATION_POINTS.has(name);
    return holdsHtml ? FOREIGN_BOUNDARY | Is.HtmlIntegrationPoint : Is.Foreign;
  }
  if (MATH_INTEGRATION_POINTS.has(name)) return FOREIGN_BOUNDARY | Is.TextIntegrationPoint;
  if (name !== 'annotation-xml') return Is.Foreign;
  return annotatesHtml(element) ? FOREIGN_BOUNDARY | Is.HtmlIntegrationPoint : FOREIGN_BOUNDARY;
}

/** https://html.spec.whatwg.org/#tree-construction-dispatcher */
function takesAsHtml(b: Builder, tag: Tag): boolean {
  const { element, flags } = b.adjustedCurrent;
  if (flags & Is.TextIntegrationPoint) return tag !== Tag.Mglyph && tag !== Tag.Malignmark;
  if (flags & Is.HtmlIntegrationPoint) return true;
  return tag === Tag.Svg && element.namespace === 'math' && element.tagName === 'annotation-xml';
}

function text(b: Builder, token: TextToken): Step {
  if (b.framesetOk && /[^\t\n\f\r \0]/.test(token.text)) b.framesetOk = false;
  if (b.mayHaveNull) token.text = token.text.replaceAll('\0', '\uFFFD');
  insertText(b, token);
  return Step.Done;
}

function startTag(b: Builder, token: StartTagToken, tag: Tag): Step {
  if (flagsOf(tag) & Is.ForeignBreakout || (tag === Tag.Font && isHtmlFont(token))) {
    return breakOut(b);
  }
  insertForeignElement(b, token, b.adjustedCurrent.element.namespace);
  return Step.Done;
}

function endTag(b: Builder, token: EndTagToken, tag: Tag): Step {
  if (tag === Tag.Br || tag === Tag.P) return breakOut(b);
  // At the top of a fragment there is nothing to close.
  if (b.open.depth === 1) return ignoreEndTag(b, token);
  const match = b.open.reach(b.open.topmost(b.tags.foreign(token.tagName)), Is.Html);
  if (match === undefined) return Step.Reprocess;
  closeElement(b, match, token);
  return Step.Done;
}

function breakOut(b: Builder): Step {
  b.errors?.htmlInForeignContent(b.adjustedCurrent.element);
  while (!(b.open.current.flags & HOLDS_HTML)) b.open.pop();
  return Step.Reprocess;
}
