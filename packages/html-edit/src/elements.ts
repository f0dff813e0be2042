// What the parser makes of each kind of element, as far as edits have to know it.
import type { ChildNode, Element, Node, ParentNode } from '@x/html-ast';
import { type TextMode, tokenize } from '@x/html-tokenizer';

export function names(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export const ROOTS = /* @__PURE__ */ names('html head body');
export const TABLE_STRUCTURE = /* @__PURE__ */ names('table tbody tfoot thead tr');
export const RAW_TEXT = /* @__PURE__ */ names('iframe noembed noframes style xmp');
const VOID = /* @__PURE__ */ names(`area base basefont bgsound br col embed frame hr img input
  keygen link meta param source track wbr`);
const WITHOUT_TEXT = /* @__PURE__ */ names('colgroup frameset head html');
const PREFORMATTED = /* @__PURE__ */ names('listing pre textarea');

/** Whether a node is an HTML element with this name, or with one of these. */
export function isHtml(node: Node | null | undefined, name: string | ReadonlySet<string>): boolean {
  if (node?.type !== 'element' || node.namespace !== 'html') return false;
  return typeof name === 'string' ? node.tagName === name : name.has(node.tagName);
}

/** How the content of a node is read. */
export function textModeOf(parent: ParentNode | null, scripting: boolean): TextMode {
  if (parent?.type !== 'element' || parent.namespace !== 'html') return 'data';
  const { tagName } = parent;
  if (tagName === 'script' || tagName === 'plaintext') return tagName;
  if (tagName === 'title' || tagName === 'textarea') return 'rcdata';
  return RAW_TEXT.has(tagName) || (tagName === 'noscript' && scripting) ? 'rawtext' : 'data';
}

export function decodesReferences(mode: TextMode): boolean {
  return mode === 'data' || mode === 'rcdata';
}

/** The parser closes a `<form>` between the parts of a table at once, like a void element. */
export function isVoid(element: Element): boolean {
  if (isHtml(element, VOID)) return true;
  const isClosedAtOnce = element.end === element.contentStart;
  return isClosedAtOnce && isHtml(element, 'form') && isHtml(element.parent, TABLE_STRUCTURE);
}

/** `<path/>`. In `<path d=M/>` the slash belongs to the value. */
export function isSelfClosed(element: Element, html: string): boolean {
  const { namespace, start, contentStart, end } = element;
  if (namespace === 'html' || end !== contentStart || html[end - 2] !== '/') return false;
  const [tag] = tokenize(html.slice(start, end));
  return tag?.type === 'startTag' && tag.selfClosing;
}

/** Whether the parser leaves text in this node, other than whitespace. */
export function holdsText(parent: ParentNode): boolean {
  if (parent.type === 'document') return false;
  return !isHtml(parent, WITHOUT_TEXT) && !isHtml(parent, TABLE_STRUCTURE);
}

/** Whether a newline directly after the start tag is left out of the text. */
export function skipsNewline(element: Element): boolean {
  return isHtml(element, PREFORMATTED);
}

export function hasEndTag(element: Element): boolean {
  return element.contentEnd < element.end;
}

/** What is written between an element's tags. */
export function contentsOf(element: Element): ChildNode[] {
  return (element.content ?? element).children;
}

export function isBlank(text: string): boolean {
  return !/[^\t\n\f\r ]/.test(text);
}

/** A node, for a message. */
export function describe(node: Node): string {
  if (node.type === 'element') return `<${node.tagName}>`;
  return node.type === 'processingInstruction' ? 'the processing instruction' : `the ${node.type}`;
}
