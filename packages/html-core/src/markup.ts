// What html-edit notes on the tree of a template, for the packages that read that tree.
import type { Attribute, Document, Fragment, Node, Text } from './nodes.js';
import type { Span } from './spans.js';

// Registered symbols, so that they hold where two versions of this package are installed.
const TEMPLATE = /* @__PURE__ */ Symbol.for('tagsift.template');
const CODE = /* @__PURE__ */ Symbol.for('tagsift.code');

/** How a tree was read. */
export interface TemplateNote {
  /** What the parser read, with the code hidden. It has the offsets of `root.source`. */
  markup: string;
  /** Unset for a finished page that has some code left in it. */
  dialect: string | undefined;
  /** Whether `<Button>` and `<button>` are different things. */
  hasComponents: boolean;
}

/** A piece of template code. In `steps`, `(` opens a block and `)` closes one. */
export interface CodeSpan extends Span {
  steps: string;
}

/** The template code in a value or a text. */
export interface CodeNote {
  spans: CodeSpan[];
  /** The words that stand outside the code, and are not joined to what it prints. */
  words: string;
}

export function templateNote(root: Node): TemplateNote | undefined {
  return (root as { [TEMPLATE]?: TemplateNote })[TEMPLATE];
}

export function noteTemplate(root: Document | Fragment, note: TemplateNote): void {
  Object.defineProperty(root, TEMPLATE, { value: note });
}

export function codeNote(node: Attribute | Text): CodeNote | undefined {
  return (node as { [CODE]?: CodeNote })[CODE];
}

export function noteCode(node: Attribute | Text, note: CodeNote): void {
  Object.defineProperty(node, CODE, { value: note });
}
