// Refuses the edits that would damage what is not markup: template code and front matter.

import { type Element, type Span, walk } from '@x/html-ast';
import { OPTIONAL_END } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { countBelow } from '@x/html-core/offsets';
import { applyChanges, overlapping } from '@x/html-core/spans';
import { OPENER } from '@x/html-core/template-code';
import { describe, hasEndTag, isVoid, ROOTS } from '../elements.js';
import type { Refuse } from '../error.js';
import { endOfPreamble } from '../reading/preamble.js';
import type { Reading, ReadOptions } from '../reading/read.js';
import type { Change, Replacement } from '../types.js';
import { difference } from '../writing/replacements.js';
import { Blocks } from './blocks.js';
import { findHazards, type Hazard } from './hazards.js';

const OVERWRITES = 'the edit would overwrite template code';

export class Guard {
  private readonly blocks: Blocks;
  private foundHazards: Hazard[] | undefined;
  /** By tag name, where the elements start that begin and end in different blocks. */
  private splitElements: Map<string, number[]> | undefined;

  constructor(
    private readonly html: string,
    private readonly reading: Reading,
    private readonly options: ReadOptions,
    private readonly refuse: Refuse,
  ) {
    this.blocks = new Blocks(html, reading.code);
  }

  /** The template code that is written in a span. There is none outside template mode. */
  codeIn(span: Span): Span[] {
    return overlapping(this.reading.code, span);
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

  /** In template mode, refuses a value or raw text that would gain code. */
  checkNoNewCode(at: number, before: string, after: string): void {
    if (!this.options.template || after.split(OPENER).length <= before.split(OPENER).length) return;
    this.refuse(at, 'the new text would be read as template code, which only markup may add');
  }

  /** Refuses to put other content in the place of code, unless it has the same code. */
  checkOverwrite(span: Span, markup = ''): void {
    this.locate(this.codeIn(span), markup);
    const [hazard] = overlapping(this.hazards, span);
    if (hazard) this.refuse(hazard.start, OVERWRITES);
  }

  /** A partial has no `<body>` of its own to edit. */
  checkWritten(element: Element): void {
    if (!this.options.template || element.origin !== 'implied' || !isHtml(element, ROOTS)) return;
    if (new RegExp(`</?${element.tagName}[\\t\\n\\f\\r />]`, 'i').test(this.reading.markup)) return;
    this.refuse(element.start, `this template has no ${describe(element)} of its own`);
  }

  /** Refuses an edit that needs the end of an element, if that depends on how the template runs. */
  checkEnd(element: Element): void {
    if (!this.options.template || isHtml(element, ROOTS)) return;
    const { tagName, start, end } = element;
    this.splitElements ??= this.findSplitElements();
    const starts = this.splitElements.get(tagName) ?? [];
    // One of the same name inside may have taken this one's end tag.
    if (!this.blocks.isBalanced(element) || countBelow(starts, start) < countBelow(starts, end)) {
      this.refuse(start, `the template's blocks make it unclear where ${describe(element)} ends`);
    }
    const needsEndTag = element.origin === 'source' && !isHtml(element, OPTIONAL_END);
    const isEmpty = isVoid(element) || this.reading.markup.endsWith('/>', element.contentStart);
    if (needsEndTag && !isEmpty && !hasEndTag(element)) {
      this.refuse(start, `${describe(element)} has no end tag in this template`);
    }
  }

  /** The last check, of the finished changes. Only a deletion may touch code, and only all of it. */
  checkChanges(changes: readonly Change[]): void {
    const [first] = changes;
    if (first === undefined) return;
    const preamble = endOfPreamble(this.html);
    if (first.start < preamble || /[-+.\t ]/.test(this.html.charAt(preamble - 1))) {
      this.refuse(0, 'the edit would land in the front matter');
    }
    for (const change of changes) {
      const isCut = ({ start, end }: Span) =>
        change.text !== '' || start < change.start || change.end < end;
      const code = this.codeIn(change).find(isCut);
      if (code) this.refuse(code.start, OVERWRITES);
      if (!this.blocks.isBalanced(change)) {
        this.refuse(change.start, 'the edit would remove one end of a block of the template');
      }
      const hazard = overlapping(this.hazards, change).find(isCut);
      if (hazard) this.refuse(hazard.start, this.explain(hazard));
    }
  }

  private explain({ isFollowed }: Hazard): string {
    return isFollowed && !this.options.template
      ? 'the edit would land in template code. To step over such code, use options.template'
      : 'the edit would land in code of a syntax that not even options.template follows';
  }

  private get hazards(): Hazard[] {
    const { template, xhtml = false } = this.options;
    this.foundHazards ??= findHazards(this.reading.markup, template || xhtml);
    return this.foundHazards;
  }

  /** Where each piece of code stands in a text, which must have them all, in order. */
  private locate(code: readonly Span[], text: string): Span[] {
    let end = 0;
    return code.map((span) => {
      const start = text.indexOf(this.html.slice(span.start, span.end), end);
      if (start < 0) this.refuse(span.start, OVERWRITES);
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
