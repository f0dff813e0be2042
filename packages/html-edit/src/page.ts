import type { ChildNode, Document, Element, Node, Text } from '@x/html-ast';
import { TagEdits } from './attributes/tag-edits.js';
import { NodeEdits } from './content/node-edits.js';
import { bySourceOrder, planContent } from './content/plan.js';
import { applyChanges, Source } from './source.js';
import type { Change, EditOptions, Replacement } from './types.js';

/** Parses a page for editing. */
export function edit(html: string, options: EditOptions = {}): Page {
  return new Page(html, options);
}

/**
 * A page and the edits recorded against it. The methods take nodes of `document`. An edit that is
 * refused throws an `EditError` and is not recorded.
 */
export class Page {
  /** The tree of the original. Edits do not change it, and it must not be changed by other means. */
  readonly document: Document;
  readonly #source: Source;
  readonly #nodes: NodeEdits;
  /** By the offset of the start tag, which clones share. */
  readonly #writtenTags = new Map<number, TagEdits>();
  readonly #impliedTags = new Map<Element, TagEdits>();

  constructor(html: string, options: EditOptions) {
    this.#source = new Source(html, options);
    this.#nodes = new NodeEdits(this.#source);
    this.document = this.#source.document;
  }

  /** Sets an attribute. The start and end of the value keep their spelling if they stay the same. */
  setAttribute(element: Element, name: string, value: string): void {
    this.#tag(element).set(string(name, 'name'), string(value, 'value'));
  }

  /** Sets an attribute to its original value with parts replaced. The rest keeps its spelling. */
  replaceInAttribute(element: Element, name: string, replacements: readonly Replacement[]): void {
    this.#tag(element).replaceIn(string(name, 'name'), replacements);
  }

  /** Removes an attribute and its duplicates, if the element has it. */
  removeAttribute(element: Element, name: string): void {
    this.#tag(element).remove(string(name, 'name'));
  }

  /** Renames an attribute, if the element has it. It replaces any other that has the new name. */
  renameAttribute(element: Element, name: string, newName: string): void {
    this.#tag(element).rename(string(name, 'name'), string(newName, 'new name'));
  }

  /** Makes `text` the whole content of an element, or the text of a text node. */
  setText(node: Element | Text, text: string): void {
    if (node?.type !== 'text') this.#nodes.setContent(this.#element(node), asText(text));
    else this.replaceInText(node, [{ start: 0, end: node.text.length, ...asText(text) }]);
  }

  /** Sets a text node to its original text with parts replaced. The rest keeps its spelling. */
  replaceInText(node: Text, replacements: readonly Replacement[]): void {
    if (this.#child(node).type !== 'text') throw new TypeError('Expected a text node.');
    this.#nodes.replaceIn(node, replacements);
  }

  /** Makes raw markup the whole content of an element. */
  setInnerHtml(element: Element, html: string): void {
    this.#nodes.setContent(this.#element(element), asHtml(html));
  }

  /** Inserts text directly before a node. */
  insertTextBefore(node: ChildNode, text: string): void {
    this.#nodes.insertBeside(this.#child(node), 'before', asText(text));
  }

  /** Inserts raw markup directly before a node. */
  insertHtmlBefore(node: ChildNode, html: string): void {
    this.#nodes.insertBeside(this.#child(node), 'before', asHtml(html));
  }

  /** Inserts text directly after a node. */
  insertTextAfter(node: ChildNode, text: string): void {
    this.#nodes.insertBeside(this.#child(node), 'after', asText(text));
  }

  /** Inserts raw markup directly after a node. */
  insertHtmlAfter(node: ChildNode, html: string): void {
    this.#nodes.insertBeside(this.#child(node), 'after', asHtml(html));
  }

  /** Inserts text at the start of an element's content. */
  prependText(element: Element, text: string): void {
    this.#nodes.insertInside(this.#element(element), 'prepend', asText(text));
  }

  /** Inserts raw markup at the start of an element's content. */
  prependHtml(element: Element, html: string): void {
    this.#nodes.insertInside(this.#element(element), 'prepend', asHtml(html));
  }

  /** Inserts text at the end of an element's content. */
  appendText(element: Element, text: string): void {
    this.#nodes.insertInside(this.#element(element), 'append', asText(text));
  }

  /** Inserts raw markup at the end of an element's content. */
  appendHtml(element: Element, html: string): void {
    this.#nodes.insertInside(this.#element(element), 'append', asHtml(html));
  }

  /** Replaces a node, and all that is in it, with text. */
  replaceWithText(node: ChildNode, text: string): void {
    this.#nodes.replace(this.#child(node), asText(text));
  }

  /** Replaces a node, and all that is in it, with raw markup. */
  replaceWithHtml(node: ChildNode, html: string): void {
    this.#nodes.replace(this.#child(node), asHtml(html));
  }

  /** Removes a node and all that is in it. */
  remove(node: ChildNode): void {
    this.replaceWithText(node, '');
  }

  /** Removes an element's tags and keeps its content. */
  unwrap(element: Element): void {
    this.#nodes.unwrap(this.#element(element));
  }

  /**
   * The edits as sorted, disjoint changes of the source. Throws an `EditError` if together they
   * would make the parser read the rest of the page differently.
   */
  changes(): Change[] {
    const inContent = planContent(this.#source, this.#nodes.edits, this.#impliedTags);
    const tags = [...this.#writtenTags.values(), ...this.#impliedTags.values()];
    const all = [...inContent, ...tags.flatMap((tag) => tag.changes())].sort(bySourceOrder);
    // The changes of a tag that is deleted go with it.
    let end = 0;
    return all.filter((change) => {
      if (change.start < end) return false;
      end = change.end;
      return true;
    });
  }

  /** The page with the edits made. Throws as `changes` does. */
  toString(): string {
    return applyChanges(this.#source.html, this.changes());
  }

  #tag(element: Element): TagEdits {
    const { start, contentStart } = this.#element(element);
    const isWritten = start < contentStart;
    let tag = isWritten ? this.#writtenTags.get(start) : this.#impliedTags.get(element);
    if (tag === undefined) {
      tag = new TagEdits(this.#source, element);
      if (isWritten) this.#writtenTags.set(start, tag);
      else this.#impliedTags.set(element, tag);
    }
    return tag;
  }

  #element(element: Element): Element {
    if (this.#child(element).type !== 'element') throw new TypeError('Expected an element.');
    return element;
  }

  #child(node: Node): ChildNode {
    if (!this.#source.has(node)) {
      throw new TypeError(
        "Expected a node of this page's `document`: query that, not another tree.",
      );
    }
    if (node.type === 'document' || node.type === 'fragment') {
      throw new TypeError(`Expected a node inside the ${node.type}, not the ${node.type} itself.`);
    }
    return node;
  }
}

function string(value: string, role: string): string {
  if (typeof value !== 'string') throw new TypeError(`Pass the ${role} as a string.`);
  return value;
}

function asText(text: string): { text: string } {
  return { text: string(text, 'text') };
}

function asHtml(html: string): { html: string } {
  return { html: string(html, 'markup') };
}
