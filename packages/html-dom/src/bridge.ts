// From our nodes to the DOM's, and back.
import type * as tree from '@x/html-ast';
import { checkNode, checkOptions } from '@x/html-core/guards';
import { checkView } from './algorithms/arguments.js';
import { makeView } from './make-view.js';
import { BLANK, emptyDocument, Home, type Settings } from './view/home.js';
import { existingView, homeOf, type View } from './view/view.js';

/** Options of `parseDocument` and `toDom`. */
export interface DomOptions {
  /** The absolute URL of the page, which its links are resolved against. The default is `about:blank`. */
  url?: string | URL | null | undefined;
  /** Those of `parse`. They also hold for each later `innerHTML` and its like. */
  limits?: tree.Limits | undefined;
}

/** A page from `load`, or anything else that holds a tree as its `document`. */
export interface PageOf<Root> {
  document: Root;
  url?: string | null;
  encoding?: string | null;
}

/** The DOM's type for one of our nodes. */
export type DomNode<Of extends tree.Node> = {
  document: Document;
  fragment: DocumentFragment;
  element: Element;
  text: Text;
  comment: Comment;
  doctype: DocumentType;
  processingInstruction: ProcessingInstruction;
}[Of['type']];

/** Our type for one of the DOM's nodes. */
export type TreeNode<Of extends Node> = Of extends Element
  ? tree.Element
  : Of extends Document
    ? tree.Document
    : Of extends DocumentFragment
      ? tree.Fragment
      : tree.Node;

/**
 * The DOM node for a node of `@x/html-ast`, or for the document of a page from `load`. Nothing is
 * copied, and a node always gives the same object. The options apply to its whole document.
 */
export function toDom<Of extends tree.Node>(
  input: Of | PageOf<Of>,
  options: DomOptions = {},
): DomNode<Of> {
  const page: PageOf<Of> =
    'document' in Object(input) ? (input as PageOf<Of>) : { document: input as Of };
  checkNode(page.document);
  // `map` passes an index.
  const settings = settingsFrom(typeof options === 'number' ? {} : options, page);
  const home = homeAround(page.document);
  home.configure(settings);
  return home.viewOf(page.document) as unknown as DomNode<Of>;
}

/** The node of `@x/html-ast` that a DOM node is a view of. Nothing is copied. */
export function fromDom<Of extends Node>(node: Of): TreeNode<Of> {
  checkView(node);
  const viewed = (node as View)._node;
  if (viewed.type !== 'attribute') return viewed as TreeNode<Of>;
  throw new TypeError('An attribute is no node of the tree: pass its ownerElement.');
}

function settingsFrom(options: DomOptions, page: PageOf<unknown>): Partial<Settings> {
  checkOptions(options, ['url', 'limits']);
  const url = options.url ?? page.url ?? null;
  if (url !== null && !URL.canParse(url)) {
    throw new TypeError(`options.url must be an absolute URL, which "${url}" is not.`);
  }
  return {
    ...(url !== null && { url: new URL(url).href }),
    ...(options.limits && { limits: options.limits }),
    ...(page.encoding && { encoding: page.encoding }),
  };
}

/** A tree that has no document gets an empty one to belong to. */
function homeAround(node: tree.Node): Home {
  let root = node;
  while (existingView(root) === null && root.parent !== null) root = root.parent;
  const view = existingView(root);
  if (view !== null) return homeOf(view);
  if (root.type === 'document') return new Home(root, BLANK, makeView);
  const scripting = root.type === 'fragment' && root.scripting;
  const home = new Home({ ...emptyDocument(), scripting }, BLANK, makeView);
  home.viewOf(root);
  return home;
}
