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
} from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { noteTemplate } from '@x/html-core/markup';
import { TABLE_PARTS } from '@x/html-core/parsing';
import type { Code, Dialect } from '../dialects/dialect.js';
import { DIALECTS } from '../dialects/names.js';
import { ROOTS } from '../elements.js';
import { hideCode, hideInTags } from '../template/hide.js';
import {
  findMisread,
  readNesting,
  rename,
  restoreNames,
  type Written,
  withRelatives,
} from '../template/nesting.js';
import { restoreCode } from '../template/restore.js';
import type { EditOptions } from '../types.js';
import { findCode, type Language } from './language.js';
import { renameNoscripts, restoreNoscripts } from './noscript.js';
import { blankPreamble, endOfPreamble } from './preamble.js';

/** Renaming a table makes the parser drop the cells that it took only for that table's sake. */
const MAX_ROUNDS = 3;

export type Root = Document | Fragment;

export interface ReadOptions extends Omit<EditOptions, keyof Language>, Language {
  fragment?: boolean;
  context?: string;
  /** Gives each `<noscript>` all that is written between its tags. */
  noscriptAsWritten?: boolean;
  /** The tags to hide from the parser's rules, if that is not to be worked out. */
  renamed?: readonly number[];
  /** Leaves `<html>`, `<head>` and `<body>` to the template, and implies none. */
  isRootless?: boolean;
}

export interface Reading {
  /** What the parser read. */
  markup: string;
  root: Root;
  code: Code[];
  /** Where the tags start that are hidden from the parser's rules, in order. */
  renamed: number[];
  /** Where the tags start that the tree still does not have as they are written. */
  misread: Set<number>;
  isRootless?: boolean;
}

export function read(html: string, options: ReadOptions): Reading {
  const dialect = DIALECTS[options.dialect];
  const code = findCode(dialect, html);
  let markup = blankPreamble(html);
  if (code.length > 0) markup = (options.template ? hideCode : hideInTags)(markup, code);

  const reading =
    dialect && options.template
      ? { code, ...parseTemplate(markup, dialect, options) }
      : {
          code,
          markup,
          root: parseWhole(markup, options),
          renamed: [],
          misread: new Set<number>(),
        };
  const { root } = reading;
  root.source = html;
  dropPreamble(root, endOfPreamble(html));
  if (dialect !== null) {
    noteTemplate(root, {
      markup: reading.markup,
      dialect: options.template ? options.dialect : undefined,
      hasComponents: options.template && dialect.isComponent !== undefined,
    });
    restoreCode(html, reading, options);
  }
  return reading;
}

function parseTemplate(
  hidden: string,
  dialect: Dialect,
  options: ReadOptions,
): Omit<Reading, 'code'> {
  const nesting = readNesting(hidden, dialect);
  const components = [...nesting.values()].filter(({ isComponent }) => isComponent);
  const parseWithout = (others: Written[]) => {
    const tags = [...new Set([...components, ...others])].sort((a, b) => a.start - b.start);
    const markup = rename(hidden, tags);
    const isRootless = tags.some(({ name }) => ROOTS.has(name));
    const root = parseWhole(markup, { ...options, isRootless });
    return { tags, markup, root, isRootless, misread: findMisread(nesting, root) };
  };

  let parsed = parseWithout(options.renamed?.flatMap((start) => nesting.get(start) ?? []) ?? []);
  for (let round = 0; options.renamed === undefined && round < MAX_ROUNDS; round++) {
    const tags = new Set([...parsed.tags, ...withRelatives(nesting, parsed.misread)]);
    if (tags.size === parsed.tags.length) break;
    parsed = parseWithout([...tags]);
  }
  const { tags, markup, root, isRootless, misread } = parsed;
  restoreNames(root, tags);
  // The doctype is the layout's, and without one `.a` would match `class="A"`.
  if (root.type === 'document') root.mode = 'no-quirks';
  const startOf = ({ start }: Written) => start;
  return {
    markup,
    root,
    isRootless,
    renamed: tags.map(startOf),
    misread: new Set(Array.from(misread, startOf)),
  };
}

/** Parses so that every node stays where it is written. */
export function parseMarkup(
  markup: string,
  { scripting, limits, template, xhtml, fragment, context, isRootless }: ReadOptions,
  onError?: ParseOptions['onError'],
): Root {
  const options = { scripting, limits, onError, xhtml: xhtml || template, templateFor: false };
  if (fragment) return parseFragment(markup, { ...options, context });
  const firstTag = template ? /<([a-z][^\t\n\f\r />]*)/i.exec(markup)?.[1] : undefined;
  if (!isRootless && !TABLE_PARTS.has(asciiLowerCase(firstTag ?? '')))
    return parse(markup, options);
  // As a page of its own, a partial that holds rows would lose them.
  const document = Object.assign(parse('', { scripting }), { end: markup.length });
  replaceChildren(document, parseFragment(markup, options).children);
  return document;
}

function parseWhole(markup: string, options: ReadOptions): Root {
  if (!options.noscriptAsWritten) return parseMarkup(markup, options);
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
