// Refuses the edits that would damage what is not markup: template code and front matter.

import { type ChildNode, type Element, type Span, walk } from '@x/html-ast';
import { OPTIONAL_END } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { countBelow } from '@x/html-core/offsets';
import { TABLE_PARTS } from '@x/html-core/parsing';
import { applyChanges, overlapping } from '@x/html-core/spans';
import { governsInBrowser } from '../dialects/client.js';
import type { Code } from '../dialects/dialect.js';
import { describe, hasEndTag, isVoid, ROOTS } from '../elements.js';
import { endOfPreamble } from '../reading/preamble.js';
import type { Reading } from '../reading/read.js';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { difference } from '../writing/replacements.js';
import { Blocks } from './blocks.js';

const OVERWRITES = 'the edit would overwrite template code';
const UNPAIRED = "the template's blocks do not pair up, so this code may be one end of a block";
/** `{{ a.b }}`, `<?= $a ?>` and `${a}`. */
const PLAIN_VALUE = /^(?:\{\{\s|<[?%]=|[$#]?\{\$?\w)[\s\w$.>-]*[}?%]?[}>]$/;
export const NOT_FOLLOWED = 'the edit would touch code in a syntax that is not followed';
export const NEW_CODE =
  'what is new would be read as template code. If that is meant, set options.allowCode';

export class Guard {
  private readonly blocks: Blocks;
  private readonly renamed: Set<number>;
  /** By tag name, where the elements start that begin and end in different blocks. */
  private splitElements: Map<string, number[]> | undefined;

  constructor(
    private readonly source: Source,
    private readonly reading: Reading,
  ) {
    this.blocks = new Blocks(reading.code);
    this.renamed = new Set(reading.renamed);
  }

  /** The template code that is written in a span. */
  codeIn(span: Span): Code[] {
    return overlapping(this.reading.code, span);
  }

  isBalanced(span: Span): boolean {
    return this.blocks.isBalanced(span);
  }

  /**
   * Replacements that have the same result and touch none of the code in `original`, which is the
   * value or text that is written at `span`.
   */
  aroundCode(span: Span, original: string, replacements: Replacement[]): Replacement[] {
    const code = this.codeIn(span);
    const before = this.locate(code, original);
    if (replacements.every((each) => overlapping(before, each).length === 0)) return replacements;

    const wanted = applyChanges(original, replacements);
    const after = this.locate(code, wanted);
    const between = (text: string, spans: Span[], index: number) =>
      text.slice(spans[index - 1]?.end ?? 0, spans[index]?.start);
    return [...code, null].flatMap((_, index) =>
      difference(
        between(original, before, index),
        between(wanted, after, index),
        before[index - 1]?.end,
      ),
    );
  }

  /** Refuses a value that would gain code. Escaping it would hide that the caller meant code. */
  checkNewValue(at: number, before: string, after: string): void {
    const { dialect, newCode, refuse } = this.source;
    if (dialect === null || newCode.isAllowed) return;
    if (newCode.inValue(after).length > newCode.inValue(before).length) refuse(at, NEW_CODE);
  }

  /** Refuses a text that no escaping would keep from being code. */
  checkNewText(at: number, before: string, after: string): void {
    const { dialect, newCode, refuse } = this.source;
    const pattern = newCode.isAllowed ? undefined : dialect?.unwritable;
    if (pattern && after.split(pattern).length > before.split(pattern).length) refuse(at, NEW_CODE);
  }

  /** Refuses to put other content in the place of code, unless it has the same code. */
  checkOverwrite(span: Span, markup = ''): void {
    this.locate(this.codeIn(span), markup);
  }

  /** A partial has no `<body>` of its own to edit, and a `<tbody>` may begin in a loop. */
  checkWritten(element: Element): void {
    const { options, markup, refuse } = this.source;
    if (!options.template || element.origin !== 'implied') return;
    const isOwn = isHtml(element, ROOTS)
      ? new RegExp(`</?${element.tagName}[\\t\\n\\f\\r />]`, 'i').test(markup)
      : this.isBalanced(element);
    if (!isOwn) refuse(element.start, `this template has no ${describe(element)} of its own`);
  }

  /** Refuses an edit that needs the end of an element, if that depends on how the template runs. */
  checkEnd(element: Element): void {
    const { dialect, options, markup, refuse } = this.source;
    const { tagName, start, end } = element;
    const isRenamed = this.renamed.has(start) && element.origin === 'source';
    if (dialect === null || (isHtml(element, ROOTS) && !isRenamed)) return;
    this.splitElements ??= this.findSplitElements();
    const starts = this.splitElements.get(tagName) ?? [];
    // One of the same name inside may have taken this one's end tag.
    if (!this.isBalanced(element) || countBelow(starts, start) < countBelow(starts, end)) {
      const unknown = this.codeIn(element).find(({ kind }) => kind === 'unknown');
      if (unknown) refuse(unknown.start, NOT_FOLLOWED);
      refuse(start, `the template's blocks make it unclear where ${describe(element)} ends`);
    }
    if (!options.template || element.origin !== 'source') return;
    const isEmpty = isVoid(element) || markup.endsWith('/>', element.contentStart);
    if (isEmpty) return;
    if (!hasEndTag(element) && (isRenamed || !isHtml(element, OPTIONAL_END))) {
      refuse(start, `${describe(element)} has no end tag in this template`);
    }
    if (this.reading.misread.has(start)) {
      refuse(start, `${describe(element)} is misnested, so it is unclear where it ends`);
    }
  }

  /** Refuses to give a node another parent: `wrapper`, or else its grandparent. */
  checkMove(node: ChildNode, wrapper?: Element): void {
    const { dialect, options, refuse } = this.source;
    if (node.type !== 'element' || !options.template) return;
    // The parser, which would object, knows this one under another name.
    const needsTable = isHtml(node, TABLE_PARTS) && this.renamed.has(node.start);
    const leavesTable =
      needsTable &&
      wrapper &&
      /^(?!t(?:able|body|head|foot|r|emplate)$)[a-z\d]+$/.test(wrapper.tagName);
    if (leavesTable || dialect?.isPinned?.(node)) {
      refuse(node.start, `${describe(node)} works only directly inside its parent`);
    }
  }

  /** Refuses to take the tags from content that depends on them, as on the variable of a loop. */
  checkUnwrap(element: Element): void {
    const { dialect, options, refuse } = this.source;
    if (!options.template) return;
    const directive = element.attributes.find(
      ({ name }) => governsInBrowser(name) || dialect?.governs?.test(name),
    );
    if (directive) {
      refuse(element.start, `the content of ${describe(element)} depends on its ${directive.name}`);
    }
  }

  checkRemoval(node: ChildNode): void {
    const { dialect, options, refuse } = this.source;
    if (node.type !== 'element' || !options.template || !dialect?.isEssential?.(node)) return;
    refuse(node.start, `this ${describe(node)} is a part of the component itself, not of the page`);
  }

  /** Only a deletion may touch code, and only all of it. */
  checkChanges(changes: readonly Change[]): void {
    const { html, code, options, refuse } = this.source;
    const [first] = changes;
    if (first === undefined) return;
    const preamble = endOfPreamble(html);
    if (first.start < preamble || /[-+.\t ]/.test(html.charAt(preamble - 1))) {
      refuse(0, 'the edit would land in the front matter');
    }
    const unclosed = code.find(({ kind }) => kind === 'unclosed');
    if (unclosed && unclosed.start < (changes.at(-1) as Change).end) {
      if (options.dialect === 'unknown') refuse(unclosed.start, NOT_FOLLOWED);
      refuse(unclosed.start, 'this template code has no end, so what follows may be code too');
    }
    const mayBeHalf = options.template && !this.blocks.pairUp;
    for (const change of changes) {
      for (const { start, end, kind } of this.codeIn(change)) {
        if (kind === 'unknown') refuse(start, NOT_FOLLOWED);
        if (change.text !== '' || start < change.start || change.end < end)
          refuse(start, OVERWRITES);
        if (mayBeHalf && !PLAIN_VALUE.test(html.slice(start, end))) refuse(start, UNPAIRED);
      }
      if (!this.isBalanced(change)) {
        refuse(change.start, 'the edit would remove one end of a block of the template');
      }
    }
  }

  /** Where each piece of code stands in a text, which must have them all, in order. */
  private locate(code: readonly Span[], text: string): Span[] {
    let end = 0;
    return code.map((span) => {
      const start = text.indexOf(this.source.html.slice(span.start, span.end), end);
      if (start < 0) this.source.refuse(span.start, OVERWRITES);
      end = start + span.end - span.start;
      return { start, end };
    });
  }

  private findSplitElements(): Map<string, number[]> {
    const split = new Map<string, number[]>();
    for (const node of walk(this.reading.root)) {
      if (node.type !== 'element' || isHtml(node, OPTIONAL_END)) continue;
      if (this.blocks.isBalanced(node)) continue;
      const starts = split.get(node.tagName) ?? [];
      starts.push(node.start);
      split.set(node.tagName, starts);
    }
    for (const starts of split.values()) starts.sort((a, b) => a - b);
    return split;
  }
}
