import {
  type Document,
  type Element,
  type Fragment,
  type Node,
  parse,
  parseFragment,
  walk,
} from '@x/html-ast';
import { type LoadedPage, load } from '@x/html-load';
import { selectAll } from '@x/html-query';
import type { PolicyName } from '@x/html-sanitizer';
import { attributeSpans, locator, type ParseError, type Token, tokenize } from '@x/html-tokenizer';
import { atCulprits } from './culprits.js';
import { type Omission, omissionsOf } from './omissions.js';
import { type Markup, withPreview } from './preview.js';
import { errorRow, nodeRow, omissionRow, placedRow, type Row } from './rows.js';
import { sanitized } from './sanitizing.js';

/** The lists of the HTML view. */
export type ListName = 'tree' | 'tokens' | 'errors' | 'matches' | 'removed';

/** A stretch of the source, and the CSS class that colours it. */
export type Colour = [style: string, start: number, end: number];

/** The switches above the source. */
export interface Settings {
  /** The element that a fragment is inside, or null for a whole page. */
  context: string | null;
  scripting: boolean;
}

/** All that is known about one source. Rows are made only for the part that is looked at. */
export class Analysis {
  /** The tree that a browser builds. */
  readonly root: Document | Fragment;
  readonly #source: string;
  readonly #context: string | null;
  readonly #locate: ReturnType<typeof locator>;
  readonly #tokens: Token[];
  readonly #errors: ParseError[];
  readonly #nodes: Node[] = [];
  readonly #depths = new Map<Node | null, number>();
  #matches: Element[] = [];
  #matched = new Set<Node>();
  #omissions: Omission[] = [];
  #page: LoadedPage | undefined;

  constructor(source: string, { context, scripting }: Settings) {
    const errors: ParseError[] = [];
    const options = { scripting, onError: (error: ParseError) => errors.push(error) };
    this.root =
      context === null ? parse(source, options) : parseFragment(source, { ...options, context });
    this.#source = source;
    this.#context = context;
    this.#locate = locator(source);
    this.#tokens = tokenize(source);
    this.#errors = atCulprits(errors, source, this.#tokens);
    for (const node of walk(this.root, { templates: true })) {
      // The contents of a template have no parent, and come straight after the template.
      const above = node.parent ?? this.#nodes.at(-1) ?? null;
      if ('children' in node) this.#depths.set(node, (this.#depths.get(above) ?? -1) + 1);
      this.#nodes.push(node);
    }
  }

  /** The source as `load` reads it: as XHTML or as rows if it is that. What is not HTML throws. */
  get page(): LoadedPage {
    this.#page ??= load(this.#source, {
      context: this.#context ?? undefined,
      // Unless it is asked for, the page decides.
      scripting: this.root.scripting || undefined,
    });
    return this.#page;
  }

  /** Fills the list of matches. A bad selector empties it, and throws. */
  select(selector: string): void {
    this.#matches = [];
    this.#matched = new Set();
    if (selector.trim() === '') return;
    this.#matches = selectAll(this.root, selector);
    this.#matched = new Set(this.#matches);
  }

  /** Sanitizes the tree, and fills the list of what was removed. */
  sanitize(policy: PolicyName): Markup {
    this.#omissions = [];
    const context = this.#context;
    const { html, removals } = sanitized(this.root, policy, context);
    const parsed = { tokens: this.#tokens, nodes: this.#nodes, errors: this.#errors };
    this.#omissions = omissionsOf({ ...parsed, source: this.#source, context }, removals);
    return withPreview(html);
  }

  /** The length of a list. */
  count(list: ListName): number {
    return {
      tree: this.#nodes,
      tokens: this.#tokens,
      errors: this.#errors,
      matches: this.#matches,
      removed: this.#omissions,
    }[list].length;
  }

  /** Part of a list. */
  rows(list: ListName, from: number, to: number): Row[] {
    if (list === 'errors') {
      return this.#errors.slice(from, to).map((e) => errorRow(e, this.#locate(e.start)));
    }
    if (list === 'removed') {
      return this.#omissions.slice(from, to).map((o) => omissionRow(o, this.#locate(o.start)));
    }
    if (list === 'tree') {
      return this.#nodes.slice(from, to).map((node) => ({
        ...nodeRow(node, this.#source),
        depth: this.#depths.get(node) ?? (this.#depths.get(node.parent) ?? 0) + 1,
        isMatch: this.#matched.has(node),
      }));
    }
    const items = list === 'tokens' ? this.#tokens : this.#matches;
    return items
      .slice(from, to)
      .map((item) => placedRow(item, this.#source, this.#locate(item.start)));
  }

  /** The colours of the markup between two offsets. */
  colours(from: number, to: number): Colour[] {
    const colours: Colour[] = [];
    for (const { type, start, end } of this.#tokens) {
      if (start >= to) break;
      if (end <= from || type === 'text') continue;
      if (type === 'comment') colours.push(['comment', start, end]);
      else colours.push([type.endsWith('Tag') ? 'tag' : 'doctype', start, end]);
      if (type !== 'startTag') continue;
      for (const attribute of attributeSpans(this.#source, start)) {
        if (attribute.end <= from || attribute.start >= to) continue;
        colours.push(['attribute', attribute.start, attribute.nameEnd]);
        if (attribute.value) colours.push(['value', attribute.nameEnd, attribute.end]);
      }
    }
    return colours;
  }
}
