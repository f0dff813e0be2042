import type { Element } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { isHtml } from '@x/html-core/nodes';
import { applyChanges, skip } from '@x/html-core/spans';
import { TAG_NAME } from '@x/html-core/tag-syntax';
import type { AttributeSpan } from '@x/html-tokenizer';
import { hasEndTag } from '../elements.js';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { escapeValue } from '../writing/escape.js';
import { difference, narrowReplacements } from '../writing/replacements.js';
import { binderOf, TagRules } from './in-templates.js';
import { isAttributeName, parserObjection } from './rules.js';
import { startTagsOf } from './start-tags.js';
import { changeTag, readTag, type Slot, type Tag } from './tag-changes.js';
import { type List, withoutToken, withToken, withTokenReplaced } from './tokens.js';

/** The edits of one element's attributes, which its clones share. */
export class TagEdits {
  private readonly tags: Tag[];
  private readonly rules: TagRules;
  /** The attributes of the original, by their names in lower case. */
  private readonly written = new Map<string, Slot>();
  /** The attributes as the edits so far leave them. */
  private readonly current = new Map<string, Slot>();
  /** The names that a template writes more than once, as in the branches of an `if`. */
  private readonly inBranches = new Set<string>();

  constructor(
    private readonly source: Source,
    private readonly element: Element,
  ) {
    this.tags = startTagsOf(source, element).map((start) => readTag(source, start));
    this.rules = new TagRules(source, element, this.tags);
    const values = new Map(
      element.attributes.map(({ name, value }) => [asciiLowerCase(name), value]),
    );
    const hasCode = this.tags.some(({ code }) => code.length > 0);
    for (const span of this.tags.flatMap(({ spans }) => spans)) {
      if (this.written.has(span.name)) {
        if (hasCode || source.guard.codeIn(span).length > 0) this.inBranches.add(span.name);
        continue;
      }
      const slot = { span, original: values.get(span.name) ?? '', replacements: [], name: null };
      this.written.set(span.name, slot);
      this.current.set(span.name, slot);
    }
  }

  set(name: string, value: string): void {
    const key = asciiLowerCase(name);
    const slot = this.slotFor(name);
    this.checkWrittenOnce(slot);
    if (key === 'class' && slot.span === null) this.rules.checkNotPrinted(key);
    this.rules.checkUnconditional(key, slot.span);
    const isExpression =
      slot.span && value !== slot.original && this.source.newCode.isExpression(value);
    if (slot.span && isExpression) {
      // It has to lose its quotes, so it is written anew.
      this.source.guard.checkOverwrite(slot.span);
      this.update(key, this.create(name), difference('', value));
    } else {
      this.update(key, slot, difference(slot.original, value));
    }
  }

  replaceIn(name: string, replacements: readonly Replacement[]): void {
    const key = asciiLowerCase(name);
    const slot = this.current.get(key) ?? this.removed(key);
    if (!slot?.span)
      this.refuse(`<${this.element.tagName}> has no attribute ${JSON.stringify(name)}`);
    this.update(key, slot, narrowReplacements(replacements, slot.original));
  }

  remove(name: string): void {
    const key = asciiLowerCase(name);
    this.rules.checkUnbound(key);
    this.rules.checkChange(key, this.written.get(key)?.span ?? null);
    if (!this.current.has(key)) return;
    this.checkValue(key, null);
    this.current.delete(key);
  }

  rename(name: string, newName: string): void {
    this.checkName(newName);
    const key = asciiLowerCase(name);
    const newKey = asciiLowerCase(newName);
    const slot = this.current.get(key);
    if (slot === undefined) return;
    if (newKey !== key) {
      const replaced = this.current.get(newKey);
      this.checkWrittenOnce(slot);
      this.rules.checkChange(key, slot.span);
      if (binderOf(this.source, this.element, newKey) !== key)
        this.rules.checkChange(newKey, replaced?.span ?? null);
      if (replaced) this.checkWrittenOnce(replaced);
      if (replaced?.span) this.source.guard.checkOverwrite(replaced.span);
      this.checkValue(key, null);
      this.checkValue(newKey, applyChanges(slot.original, slot.replacements));
      this.current.delete(key);
      this.current.set(newKey, slot);
    }
    slot.name = newName;
  }

  addToken(name: string, token: string): void {
    const list = this.listOf(name, token);
    const span = this.current.get(list.name)?.span ?? null;
    if (span === null) this.rules.checkNewList(list.name);
    this.rules.checkUnconditional(list.name, span);
    const value = withToken(list, token);
    if (value === null) this.refuse(`the template code drops the spaces at both ends of ${name}`);
    this.setList(name, value);
  }

  removeToken(name: string, token: string): void {
    const list = this.listOf(name, token);
    if (list.value !== '') this.setList(name, withoutToken(list, token));
  }

  replaceToken(name: string, old: string, token: string): void {
    const list = this.listOf(name, old, token);
    if (list.value !== '') this.setList(name, withTokenReplaced(list, old, token));
  }

  /** The changes to the tags that are written, in order. New attributes go into the first. */
  changes(): Change[] {
    if (this.isBreakEndTag) return this.turnIntoStartTag();
    const slots = new Map([...this.current.values()].map((slot) => [slot.span, slot]));
    const fateOf = (span: AttributeSpan) =>
      slots.get(span) ?? (this.staysShadowed(span) ? 'stays' : 'goes');
    return this.tags.flatMap((tag, index) =>
      changeTag(this.source, tag, fateOf, (at) => (index === 0 ? this.additions(at) : [])),
    );
  }

  /** Whether new attributes need a start tag to be written for them. */
  get needsTag(): boolean {
    return this.tags.length === 0 && !this.isBreakEndTag;
  }

  /** The new attributes, as insertions at an offset. */
  additions(at: number): Change[] {
    return [...this.current.values()].flatMap(({ span, name, replacements }) => {
      if (span !== null) return [];
      const value = applyChanges('', replacements);
      const isBare = this.source.newCode.isExpression(value);
      const written = isBare ? value : `"${escapeValue(value, '"', this.source)}"`;
      return [
        { start: at, end: at, text: ` ${name}`, verbatim: true },
        { start: at, end: at, text: `=${written}`, verbatim: false },
      ];
    });
  }

  private get isBreakEndTag(): boolean {
    const { element } = this;
    return element.origin === 'implied' && isHtml(element, 'br') && hasEndTag(element);
  }

  /** The parser reads `</br>` as `<br>`, but ignores any attributes in it. */
  private turnIntoStartTag(): Change[] {
    const { contentEnd, end } = this.element;
    const { markup } = this.source;
    const nameEnd = skip(TAG_NAME, markup, contentEnd);
    const additions = this.additions(nameEnd);
    if (additions.length === 0) return [];
    const changes = [{ start: contentEnd + 1, end: contentEnd + 2, text: '', verbatim: true }];
    const ignored = { start: nameEnd, end: end - 1, text: '', verbatim: true };
    return changes.concat(
      additions,
      /[^\t\n\f\r /]/.test(markup.slice(nameEnd, end - 1)) ? ignored : [],
    );
  }

  /** The value that an attribute has by now. */
  private listOf(name: string, ...tokens: string[]): List {
    const invalid = tokens.find((token) => !/^[^\t\n\f\r ]+$/.test(token));
    if (invalid !== undefined) this.refuse(`${JSON.stringify(invalid)} is not one token`);
    const key = asciiLowerCase(name);
    const slot = this.current.get(key);
    if (slot) this.checkWrittenOnce(slot);
    const value = slot ? applyChanges(slot.original, slot.replacements) : '';
    return { name: key, value, code: this.source.newCode.inValue(value) };
  }

  private setList(name: string, value: string): void {
    const slot = this.slotFor(name);
    this.update(asciiLowerCase(name), slot, difference(slot.original, value));
  }

  private slotFor(name: string): Slot {
    const key = asciiLowerCase(name);
    return this.current.get(key) ?? this.removed(key) ?? this.create(name);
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
    return this.current.get(asciiLowerCase(slot.name)) === slot
      ? undefined
      : { ...slot, name: null };
  }

  private create(name: string): Slot {
    this.checkName(name);
    if (!this.written.has(asciiLowerCase(name))) this.rules.checkNewAttribute();
    if (this.needsTag) this.source.guard.checkWritten(this.element);
    if (this.element.origin === 'clone' && this.tags.length === 0) {
      this.refuse(`this <${this.element.tagName}> is a copy of one that has no start tag`);
    }
    return { span: null, original: '', replacements: [], name };
  }

  private update(key: string, slot: Slot, replacements: Replacement[]): void {
    if (replacements.some(({ text }) => text.includes('\0'))) {
      this.refuse('HTML has no way to write U+0000');
    }
    const { guard } = this.source;
    const { span, original } = slot;
    const value = applyChanges(original, replacements);
    this.checkValue(key, value);
    this.checkWrittenOnce(slot);
    if (span === null || value !== original) {
      this.rules.checkChange(key, span);
      if (span) this.rules.checkValue(key, span);
      guard.checkNewValue(this.element.start, original, value);
    }
    slot.replacements = span?.value
      ? guard.aroundCode(span.value, original, replacements)
      : replacements;
    this.current.set(key, slot);
    if (slot.span?.name === key) this.written.set(key, slot);
  }

  private checkWrittenOnce({ span }: Slot): void {
    if (span === null || !this.inBranches.has(span.name)) return;
    this.refuse(`the template writes ${span.name} more than once in this tag`);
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
