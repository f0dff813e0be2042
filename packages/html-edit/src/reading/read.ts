// The parser reads a copy of the page in which whatever is not markup is overwritten. The copy has
// the same offsets, so every span of its tree holds for the page.
import {
  type Document,
  type Fragment,
  type ParseOptions,
  parse,
  parseFragment,
  removeNode,
  replaceChildren,
  type Span,
} from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { setMarkup } from '@x/html-core/markup';
import { TABLE_PARTS } from '@x/html-core/parsing';
import { findCode } from '@x/html-core/template-code';
import { hideCode } from '../template/hide.js';
import { restoreCode } from '../template/restore.js';
import type { EditOptions } from '../types.js';
import { renameNoscripts, restoreNoscripts } from './noscript.js';
import { endOfPreamble } from './preamble.js';

export type Root = Document | Fragment;

export interface ReadOptions extends EditOptions {
  fragment?: boolean;
  context?: string;
  /** Gives each `<noscript>` all that is written between its tags. */
  noscriptAsWritten?: boolean;
}

export interface Reading {
  /** What the parser read. */
  markup: string;
  root: Root;
  /** The template code, in template mode. */
  code: Span[];
}

export function read(html: string, options: ReadOptions): Reading {
  const preamble = endOfPreamble(html);
  let markup = preamble === 0 ? html : ' '.repeat(preamble) + html.slice(preamble);
  const code = options.template ? findCode(markup) : [];
  if (code.length > 0) markup = hideCode(markup, code);

  const root = options.noscriptAsWritten
    ? parseAsWritten(markup, options)
    : parseMarkup(markup, options);
  root.source = html;
  dropPreamble(root, preamble);
  if (options.template) {
    setMarkup(root, markup);
    restoreCode(html, { markup, root, code }, options);
  }
  return { markup, root, code };
}

/** Parses so that every node stays where it is written. */
export function parseMarkup(
  markup: string,
  { scripting, limits, template, xhtml, fragment, context }: ReadOptions,
  onError?: ParseOptions['onError'],
): Root {
  const options = { scripting, limits, onError, xhtml: xhtml || template, templateFor: false };
  if (fragment) return parseFragment(markup, { ...options, context });
  const firstTag = template ? /<([a-z][^\t\n\f\r />]*)/i.exec(markup)?.[1] : undefined;
  if (!TABLE_PARTS.has(asciiLowerCase(firstTag ?? ''))) return parse(markup, options);
  // As a page of its own, a partial that holds rows would lose them.
  const document = Object.assign(parse('', options), { end: markup.length });
  replaceChildren(document, parseFragment(markup, options).children);
  return document;
}

function parseAsWritten(markup: string, options: ReadOptions): Root {
  const renamed = renameNoscripts(markup, parseMarkup(markup, { ...options, scripting: true }));
  const root = parseMarkup(renamed, options);
  restoreNoscripts(markup, root);
  return root;
}

/** A page skips the spaces that stand for the preamble, but a fragment begins with them. */
function dropPreamble({ children: [first] }: Root, length: number): void {
  if (length === 0 || first?.type !== 'text' || first.start > 0) return;
  first.text = first.text.slice(length);
  first.start = length;
  if (first.text === '') removeNode(first);
}
