import type { ChildNode, Comment, Document, Element, Fragment, Node, Text } from '@x/html-ast';
import { checkHtml, checkOptions, checkString } from '@x/html-core/guards';
import { applyChanges } from '@x/html-core/spans';
import { AttributeEdits } from './attributes/attribute-edits.js';
import type { TagEdits } from './attributes/tag-edits.js';
import { planChanges } from './changes.js';
import { NodeEdits } from './content/node-edits.js';
import { chooseLanguage } from './reading/language.js';
import { Source } from './source.js';
import {
  type Change,
  type EditFragmentOptions,
  type EditOptions,
  READING_OPTIONS,
  type Replacement,
} from './types.js';
import { copyReplacements } from './writing/replacements.js';

/** Parses part of a page for editing. */
export function edit(html: string, options: EditFragmentOptions): Page<Fragment>;
/** Parses a page for editing. */
export function edit(html: string, options?: EditOptions): Page;
export function edit(html: string, options: EditOptions = {}): Page<Document | Fragment> {
  return new Page(html, options);
}

/**
 * A page and the edits recorded against it. The methods take nodes of `document`. An edit that is
 * refused throws an `EditError` and is not recorded.
 */
export class Page<Root extends Document | Fragment = Document> {
  /** The tree of the original. Edits do not change it, and html-ast's functions refuse to. */
  readonly document: Root;
  readonly #source: Source;
  readonly #nodes: NodeEdits;
  readonly #attributes: AttributeEdits;

  constructor(html: string, options: EditOptions) {
    checkHtml(html);
    checkOptions(options as EditFragmentOptions, [...READING_OPTIONS, 'allowCode']);
    this.#source = new Source(html, { ...options, ...chooseLanguage(html, options) });
    this.#nodes = new NodeEdits(this.#source);
    this.#attributes = new AttributeEdits(this.#source);
    this.document = this.#source.document as Root;
  }

  /** Sets an attribute. The start and end of the value keep their spelling if they stay the same. */
  setAttribute(element: Element, name: string, value: string): void {
    this.#editTag(element, (tag) => tag.set(string(name, 'name'), string(value, 'value')));
  }

  /** Sets an attribute to its original value with parts replaced. The rest keeps its spelling. */
  replaceInAttribute(element: Element, name: string, replacements: readonly Replacement[]): void {
    const copy = copyReplacements(replacements);
    this.#editTag(element, (tag) => tag.replaceIn(string(name, 'name'), copy));
  }

  /** Removes an attribute and its duplicates, if the element has it. */
  removeAttribute(element: Element, name: string): void {
    this.#editTag(element, (tag) => tag.remove(string(name, 'name')));
  }

  /** Renames an attribute, if the element has it. It replaces any other that has the new name. */
  renameAttribute(element: Element, name: string, newName: string): void {
    this.#editTag(element, (tag) => tag.rename(string(name, 'name'), string(newName, 'new name')));
  }

  /** Adds a token to the end of a list such as `class` or `rel`, unless it is there. */
  addToken(element: Element, name: string, token: string): void {
    this.#editTag(element, (tag) => tag.addToken(string(name, 'name'), string(token, 'token')));
  }

  /** Takes a token out of a list such as `class` or `rel`. The attribute stays, even if empty. */
  removeToken(element: Element, name: string, token: string): void {
    this.#editTag(element, (tag) => tag.removeToken(string(name, 'name'), string(token, 'token')));
  }

  /** Puts `token` in the place of `old` in a list such as `class`, if that is there. */
  replaceToken(element: Element, name: string, old: string, token: string): void {
    this.#editTag(element, (tag) =>
      tag.replaceToken(string(name, 'name'), string(old, 'old token'), string(token, 'token')),
    );
  }

  /** Makes `text` the whole content of an element, or the text of a text node. */
  setText(node: Element | Text, text: string): void {
    if (node?.type !== 'text') this.#nodes.setContent(this.#element(node), asText(text));
    else this.replaceInText(node, [{ start: 0, end: node.text.length, ...asText(text) }]);
  }

  /** Sets a text node or a comment to its original text with parts replaced. The rest keeps its spelling. */
  replaceInText(node: Text | Comment, replacements: readonly Replacement[]): void {
    const { type } = this.#child(node);
    if (type !== 'text' && type !== 'comment')
      throw new TypeError('Expected a text node or a comment.');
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

  /** Puts a node inside a new element. `html` is that element, empty, with or without its end tag. */
  wrapWithHtml(node: ChildNode, html: string): void {
    this.#nodes.wrap(this.#child(node), string(html, 'markup'));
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
    return planChanges(this.#source, this.#nodes, this.#attributes);
  }

  /** The page with the edits made. Throws as `changes` does. */
  toString(): string {
    return applyChanges(this.#source.html, this.changes());
  }

  #editTag(element: Element, edit: (tag: TagEdits) => void): void {
    this.#attributes.record(this.#element(element), edit);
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
  checkString(value, role);
  return value;
}

function asText(text: string): { text: string } {
  return { text: string(text, 'text') };
}

function asHtml(html: string): { html: string } {
  return { html: string(html, 'markup') };
}
