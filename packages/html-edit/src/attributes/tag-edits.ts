import type { Element } from '@x/html-ast';
import { type AttributeSpan, attributeSpans } from '@x/html-tokenizer';
import { isHtml } from '../elements.js';
import { applyChanges, type Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { escapeValue } from '../writing/escape.js';
import { difference, narrowReplacements } from '../writing/replacements.js';
import { isAttributeName, lowerCase, parserObjection } from './rules.js';
import { startTagsOf } from './start-tags.js';
import { changeValue } from './value.js';

/** An attribute, written or new, and what is to become of it. */
interface Slot {
  /** Where it is written, not counting duplicates. Null for a new attribute. */
  span: AttributeSpan | null;
  original: string;
  replacements: Replacement[];
  /** The name to write. Null keeps the one that is written. */
  name: string | null;
}

const TAG_NAME = /[^\t\n\f\r />]*/y;

/** The edits of one element's attributes, which its clones share. */
export class TagEdits {
  private readonly tags: { start: number; spans: AttributeSpan[] }[];
  /** The attributes of the original, by their names in lower case. */
  private readonly written = new Map<string, Slot>();
  /** The attributes as the edits so far leave them. */
  private readonly current = new Map<string, Slot>();

  constructor(
    private readonly source: Source,
    private readonly element: Element,
  ) {
    this.tags = startTagsOf(source, element).map((start) => ({
      start,
      spans: attributeSpans(source.html, start),
    }));
    const values = new Map(element.attributes.map(({ name, value }) => [lowerCase(name), value]));
    for (const span of this.tags.flatMap(({ spans }) => spans)) {
      if (this.written.has(span.name)) continue;
      const slot = { span, original: values.get(span.name) ?? '', replacements: [], name: null };
      this.written.set(span.name, slot);
      this.current.set(span.name, slot);
    }
  }

  set(name: string, value: string): void {
    const key = lowerCase(name);
    const slot = this.current.get(key) ?? this.removed(key) ?? this.create(name);
    this.update(key, slot, difference(slot.original, value));
  }

  replaceIn(name: string, replacements: readonly Replacement[]): void {
    const key = lowerCase(name);
    const slot = this.current.get(key) ?? this.removed(key);
    if (!slot?.span)
      this.refuse(`<${this.element.tagName}> has no attribute ${JSON.stringify(name)}`);
    this.update(key, slot, narrowReplacements(replacements, slot.original));
  }

  remove(name: string): void {
    const key = lowerCase(name);
    if (!this.current.has(key)) return;
    this.checkValue(key, null);
    this.current.delete(key);
  }

  rename(name: string, newName: string): void {
    this.checkName(newName);
    const key = lowerCase(name);
    const newKey = lowerCase(newName);
    const slot = this.current.get(key);
    if (slot === undefined) return;
    if (newKey !== key) {
      this.checkValue(key, null);
      this.checkValue(newKey, applyChanges(slot.original, slot.replacements));
      this.current.delete(key);
      this.current.set(newKey, slot);
    }
    slot.name = newName;
  }

  /** The changes to the tags that are written, in order. */
  changes(): Change[] {
    const changes: Change[] = [];
    const slots = new Map([...this.current.values()].map((slot) => [slot.span, slot]));
    for (const { start, spans } of this.tags) {
      const isOwn = start === this.element.start && this.element.origin !== 'implied';
      this.changeTag(start, spans, slots, isOwn, changes);
    }
    return changes;
  }

  /** The new attributes, as insertions at an offset. */
  additions(at: number): Change[] {
    return [...this.current.values()].flatMap(({ span, name, replacements }) => {
      if (span !== null) return [];
      const value = escapeValue(applyChanges('', replacements), '"', this.source.newline);
      return [
        { start: at, end: at, text: ` ${name}`, verbatim: true },
        { start: at, end: at, text: `="${value}"`, verbatim: false },
      ];
    });
  }

  private changeTag(
    tagStart: number,
    spans: readonly AttributeSpan[],
    slots: ReadonlyMap<AttributeSpan | null, Slot>,
    isOwn: boolean,
    changes: Change[],
  ): void {
    const { html } = this.source;
    const write = (start: number, end: number, text: string) => {
      if (html.slice(start, end) !== text) changes.push({ start, end, text, verbatim: true });
    };
    TAG_NAME.lastIndex = tagStart;
    TAG_NAME.test(html);
    // Between `kept` and `passed` lie attributes that are removed, each with the space before it.
    let kept = TAG_NAME.lastIndex;
    let passed = kept;
    let ending: Ending = 'closed';

    for (const span of spans) {
      const slot = slots.get(span);
      if (slot === undefined && !this.staysShadowed(span)) {
        passed = span.end;
        continue;
      }
      if (passed > kept) write(kept, passed, separator(ending, html.slice(passed, span.start + 1)));
      if (slot?.name) write(span.start, span.nameEnd, slot.name);
      const inValue = slot ? changeValue(this.source, span, slot.original, slot.replacements) : [];
      for (const change of inValue) changes.push(change);
      ending = endingOf(span, inValue);
      kept = passed = span.end;
    }

    const additions = isOwn ? this.additions(passed) : [];
    if (additions.length > 0) write(kept, passed, ending === 'equals' ? '""' : '');
    else if (passed > kept)
      write(kept, passed, ending === 'bare' && html[passed] === '/' ? ' ' : '');
    for (const change of additions) changes.push(change);
  }

  /** A duplicate stays only as long as the attribute that hides it keeps its name. */
  private staysShadowed(span: AttributeSpan): boolean {
    const first = this.written.get(span.name);
    return first?.span !== span && this.current.get(span.name) === first;
  }

  /** The written attribute with this name, if it is not in use under another. */
  private removed(key: string): Slot | undefined {
    const slot = this.written.get(key);
    if (slot === undefined || slot.name === null) return slot;
    return this.current.get(lowerCase(slot.name)) === slot ? undefined : { ...slot, name: null };
  }

  private create(name: string): Slot {
    this.checkName(name);
    if (this.element.origin === 'implied' && isHtml(this.element, 'br')) {
      this.refuse('this <br> is written as </br>, which takes no attributes');
    }
    if (this.element.origin === 'clone' && this.tags.length === 0) {
      this.refuse(`this <${this.element.tagName}> is a copy of one that has no start tag`);
    }
    return { span: null, original: '', replacements: [], name };
  }

  private update(key: string, slot: Slot, replacements: Replacement[]): void {
    if (replacements.some(({ text }) => text.includes('\0'))) {
      this.refuse('HTML has no way to write U+0000');
    }
    this.checkValue(key, applyChanges(slot.original, replacements));
    slot.replacements = replacements;
    this.current.set(key, slot);
    if (slot.span?.name === key) this.written.set(key, slot);
  }

  private checkName(name: string): void {
    if (!isAttributeName(name)) this.refuse(`${JSON.stringify(name)} is not an attribute name`);
  }

  private checkValue(key: string, value: string | null): void {
    const objection = parserObjection(this.element, key, value);
    if (objection !== null) this.refuse(objection);
  }

  private refuse(cause: string): never {
    return this.source.refuse(this.element.start, cause);
  }
}

/** How an attribute ends: `a="b"`, `a`, `a=` or `a=b`. */
type Ending = 'closed' | 'name' | 'equals' | 'bare';

function endingOf({ value, quote }: AttributeSpan, changes: readonly Change[]): Ending {
  if (quote !== '' || changes.at(-1)?.text.endsWith('"')) return 'closed';
  if (value === null) return 'name';
  return value.start === value.end && changes.length === 0 ? 'equals' : 'bare';
}

/** What must stand between an attribute and `next`, which runs to the first letter of the next name. */
function separator(ending: Ending, next: string): string {
  const space = next.length === 1 || (ending === 'bare' && next[0] === '/') ? ' ' : '';
  return ending === 'name' && next.endsWith('=') ? `=""${space}` : space;
}
