// What the parser makes of each kind of element, as far as edits have to know it.
import {
  type ChildNode,
  createElement,
  type Element,
  type Namespace,
  type Node,
  type ParentNode,
  replaceChildren,
} from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { TABLE_STRUCTURE, VOID } from '@x/html-core/elements';
import { htmlName, isHtml } from '@x/html-core/nodes';
import {
  MATH_INTEGRATION_POINTS,
  SVG_INTEGRATION_POINTS,
  textModeOf as textModeOfName,
} from '@x/html-core/parsing';
import { type TextMode, tokenize } from '@x/html-tokenizer';

export const ROOTS = /* @__PURE__ */ words('html head body');
const WITHOUT_TEXT = /* @__PURE__ */ words('colgroup frameset head html');

/** How the content of a node is read. */
export function textModeOf(parent: ParentNode | null, scripting: boolean): TextMode {
  const name = htmlName(parent);
  return name === 'noscript' && scripting ? 'rawtext' : textModeOfName(name);
}

export function decodesReferences(mode: TextMode): boolean {
  return mode === 'data' || mode === 'rcdata';
}

/** The language of the tags that are written directly in a node. */
export function namespaceIn(parent: ParentNode): Namespace {
  if (parent.type !== 'element') return 'html';
  const points = parent.namespace === 'svg' ? SVG_INTEGRATION_POINTS : MATH_INTEGRATION_POINTS;
  return points.has(asciiLowerCase(parent.tagName)) ? 'html' : parent.namespace;
}

/** The element that a valid context names: `'tr'`, `'svg'` or `'svg path'`. */
export function contextElement(context: string): Element {
  const [first = '', name = first] = asciiLowerCase(context).split(' ');
  const namespace = first === 'svg' || first === 'math' ? first : 'html';
  return createElement(name, {}, [], { namespace });
}

/** The parser closes a `<form>` between the parts of a table at once, like a void element. */
export function isVoid(element: Element): boolean {
  if (isHtml(element, VOID)) return true;
  const isClosedAtOnce = element.end === element.contentStart;
  return isClosedAtOnce && isHtml(element, 'form') && isHtml(element.parent, TABLE_STRUCTURE);
}

/** `<path/>`, and in XHTML `<div/>`. In `<path d=M/>` the slash belongs to the value. */
export function isSelfClosed(
  element: Element,
  source: { markup: string; xhtml: boolean },
): boolean {
  const { namespace, start, contentStart, end } = element;
  if (namespace === 'html' && !source.xhtml) return false;
  if (end !== contentStart || source.markup[end - 2] !== '/') return false;
  const [tag] = tokenize(source.markup.slice(start, end));
  return tag?.type === 'startTag' && tag.selfClosing;
}

/** Whether the parser leaves text in this node, other than whitespace. */
export function holdsText(parent: ParentNode): boolean {
  if (parent.type === 'document') return false;
  return !isHtml(parent, WITHOUT_TEXT) && !isHtml(parent, TABLE_STRUCTURE);
}

export function hasEndTag(element: Element): boolean {
  return element.contentEnd < element.end;
}

/** What is written between an element's tags. */
export function contentsOf(element: Element): ChildNode[] {
  return (element.content ?? element).children;
}

/** Makes the contents of a template its children, which selectors match. */
export function adoptContent(element: Element): void {
  const { content } = element;
  if (content === null) return;
  element.content = null;
  replaceChildren(element, content.children);
}

/** A node, for a message. */
export function describe(node: Node): string {
  if (node.type === 'element') return `<${node.tagName}>`;
  return node.type === 'processingInstruction' ? 'the processing instruction' : `the ${node.type}`;
}
