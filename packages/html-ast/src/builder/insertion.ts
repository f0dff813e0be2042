// https://html.spec.whatwg.org/#creating-and-inserting-nodes

import type { ChildNode, Element, Namespace, ParentNode } from '@x/html-core/nodes';
import type { StartTagToken, TextMode, TextToken } from '@x/html-tokenizer';
import { attach, attachAt, indexOf } from '../tree/attach.js';
import { newElement, newText } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { Mode } from './mode.js';
import type { OpenElement } from './open-elements.js';
import { flagsOf, Is, Tag } from './tags.js';

/** https://html.spec.whatwg.org/#create-an-element-for-the-token */
export function elementFor(b: Builder, token: StartTagToken, namespace: Namespace): Element {
  b.budget.spendNode();
  const { tagName, attributes, start, end } = token;
  return newElement(tagName, namespace, attributes, 'source', start, end);
}

/** https://html.spec.whatwg.org/#insert-an-html-element */
export function insertElement(b: Builder, token: StartTagToken, tag: Tag): OpenElement {
  const element = elementFor(b, token, 'html');
  insertNode(b, element, b.open.current);
  return b.open.push(element, tag, flagsOf(tag));
}

/** Inserts an element that is closed at once, and for which `/>` is no error. */
export function insertVoidElement(b: Builder, token: StartTagToken): void {
  insertNode(b, elementFor(b, token, 'html'), b.open.current);
  b.errors?.allowSelfClosing(token);
}

/** Inserts an element whose start tag was not written. */
export function insertImplied(b: Builder, tagName: string): OpenElement {
  b.budget.spendNode();
  const { offset, current } = b.open;
  const element = newElement(tagName, 'html', [], 'implied', offset, offset);
  insertNode(b, element, current);
  const tag = b.tags.html(tagName);
  return b.open.push(element, tag, flagsOf(tag));
}

/** https://html.spec.whatwg.org/#parsing-elements-that-contain-only-text */
export function insertTextElement(
  b: Builder,
  token: StartTagToken,
  tag: Tag,
  mode: TextMode,
): void {
  insertElement(b, token, tag);
  b.textMode = mode;
  b.originalMode = b.mode;
  b.mode = Mode.Text;
}

/** https://html.spec.whatwg.org/#appropriate-place-for-inserting-a-node */
export function insertNode(b: Builder, node: Element, target: OpenElement): void {
  if (b.reporter !== null) {
    b.reporter.elementInserted(node, target);
  } else if (b.fosterParenting && target.flags & Is.TableStructure) {
    const { parent, index } = fosterPlace(b);
    attachAt(parent, node, index);
    b.hasFostered = true;
  } else {
    attach(target.container, node);
  }
}

/** https://html.spec.whatwg.org/#insert-a-character */
export function insertText(b: Builder, token: TextToken): void {
  const { container, flags } = b.open.current;
  if (b.reporter !== null) {
    b.reporter.textInserted();
  } else if (b.fosterParenting && flags & Is.TableStructure) {
    const { parent, index } = fosterPlace(b);
    if (!mergeText(parent, index, token)) attachAt(parent, textFor(b, token), index);
  } else if (!mergeText(container, container.children.length, token)) {
    attach(container, textFor(b, token));
  }
}

/** Adds the text to the child before `index`, if that is text. */
function mergeText(parent: ParentNode, index: number, token: TextToken): boolean {
  if (index === 0) return false;
  const previous = parent.children[index - 1] as ChildNode;
  if (previous.type !== 'text') return false;
  previous.text += token.text;
  previous.end = token.end;
  return true;
}

function textFor(b: Builder, { text, start, end }: TextToken): ChildNode {
  b.budget.spendNode();
  return newText(text, start, end);
}

/**
 * Where content goes that does not belong in a table: just before it.
 * https://html.spec.whatwg.org/#foster-parent
 */
function fosterPlace(b: Builder): { parent: ParentNode; index: number } {
  let host = b.open.topmostOf([Tag.Table, Tag.Template]) ?? b.html;
  if (host.tag === Tag.Table) {
    const table = host.element;
    if (table.parent !== null) return { parent: table.parent, index: indexOf(table) };
    host = host.below;
  }
  return { parent: host.container, index: host.container.children.length };
}

/** https://html.spec.whatwg.org/#reconstruct-the-active-formatting-elements */
export function reconstructFormatting(b: Builder): void {
  if (!b.formatting.last.open.isOpen) reopenFormatting(b);
}

function reopenFormatting(b: Builder): void {
  let entry = b.formatting.last;
  while (!entry.open.isOpen) entry = entry.previous;
  for (let closed = entry.next; closed !== null; closed = closed.next) {
    const clone = b.clone(closed.open.element);
    insertNode(b, clone, b.open.current);
    closed.open = b.open.push(clone, closed.tag, flagsOf(closed.tag));
    closed.open.entry = closed;
  }
}
