import type { OpenedElement, Span } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { escapeAttributeValue } from '@x/html-core/escape';
import { skip } from '@x/html-core/spans';
import { type Ending, NEEDS_QUOTES, separator, TAG_NAME } from '@x/html-core/tag-syntax';
import { type AttributeSpan, attributeSpans } from '@x/html-tokenizer';
import { decodeHTMLAttribute } from 'entities/decode';
import { NON_ASCII } from '../encoding/codec.js';
import { normalizeNewlines, type Spelling } from './token.js';

/** So few attributes are looked through in less time than an index takes. */
const FEW = 16;

/** Nearly every value has none of these, and is written as it is after this one search. */
const NEEDS_CARE = /["'\x80-\uffff]/;

/** An attribute, written or new. */
interface Slot {
  name: string;
  span: AttributeSpan | null;
  /** Null until it is read. */
  oldValue: string | null;
  newValue: string | null;
  isRemoved: boolean;
}

/** Reads a start tag as it is written, and respells only the parts of it that change. */
export class StartTag {
  newName: string | null = null;
  private readonly view: string;
  private found: Slot[] | null = null;
  private byName: Map<string, Slot[]> | null = null;
  private isChanged = false;

  /** `view` is empty for an implied element, and `</br>` for the one that that makes. */
  constructor(
    private readonly element: OpenedElement,
    view: string,
    private readonly spelling: Spelling,
  ) {
    this.view = view === '' || view[1] === '/' ? `<${element.tagName}>` : view;
  }

  get name(): string {
    const { tagName } = this.element;
    return NON_ASCII.test(tagName) ? this.read(1, skip(TAG_NAME, this.view, 0)) : tagName;
  }

  get isEdited(): boolean {
    return this.isChanged || this.newName !== null;
  }

  entries(): [string, string][] {
    const kept = this.slots.filter(({ isRemoved, span }) => !isRemoved && !span?.isDuplicate);
    return kept.map((slot) => [slot.name, this.valueIn(slot)]);
  }

  get(name: string): string | null {
    const slot = this.find(name);
    return slot ? this.valueIn(slot) : null;
  }

  set(name: string, value: string): void {
    const slot = this.find(name);
    if (slot && this.valueIn(slot) === value) return;
    if (slot) slot.newValue = value;
    else this.add({ name, span: null, oldValue: null, newValue: value, isRemoved: false });
    this.isChanged = true;
  }

  /** With its duplicates, of which the next would otherwise take its place. */
  delete(name: string): void {
    for (const slot of this.named(name)) slot.isRemoved = this.isChanged = true;
    this.byName?.delete(name);
  }

  respell(): string {
    const { view, newName } = this;
    const { codec } = this.spelling;
    // The source is written up to `from`, or left out.
    let from = skip(TAG_NAME, view, 0);
    let tag = newName === null ? view.slice(0, from) : `<${codec.encode(newName, true)}`;
    let ending: Ending = 'closed';
    let followsGap = false;
    for (const { name, span, newValue, isRemoved } of this.found ?? []) {
      if (isRemoved) {
        from = span?.end ?? from;
        followsGap = true;
      } else if (span === null) {
        if (ending === 'equals') tag += '""';
        tag += ` ${codec.encode(name, true)}="${this.escape(newValue as string, '"')}"`;
        ending = 'closed';
      } else {
        if (followsGap) tag += separator(ending, view.slice(from, span.start + 1));
        const value = newValue === null ? null : this.spellValue(span, newValue);
        const kept = span.value ? span.value.start - span.quote.length : span.end;
        tag += value === null ? view.slice(from, span.end) : view.slice(from, kept) + value;
        ending = value?.endsWith('"') ? 'closed' : endingOf(span, value);
        from = span.end;
        followsGap = false;
      }
    }
    return tag + (ending === 'bare' && view[from] === '/' ? ' ' : '') + view.slice(from);
  }

  private get slots(): Slot[] {
    this.found ??= attributeSpans(this.view, 0).map((span) => ({
      name: NON_ASCII.test(span.name)
        ? asciiLowerCase(this.read(span.start, span.nameEnd))
        : span.name,
      span,
      oldValue: null,
      newValue: null,
      isRemoved: false,
    }));
    return this.found;
  }

  private find(name: string): Slot | undefined {
    const { slots } = this;
    if (slots.length > FEW) return this.named(name)[0];
    return slots.find((slot) => slot.name === name && !slot.isRemoved);
  }

  private named(name: string): Slot[] {
    const { slots } = this;
    if (slots.length <= FEW) return slots.filter((slot) => slot.name === name && !slot.isRemoved);
    if (this.byName === null) {
      this.byName = new Map();
      for (const slot of slots) if (!slot.isRemoved) this.index(slot);
    }
    return this.byName.get(name) ?? [];
  }

  private add(slot: Slot): void {
    this.slots.push(slot);
    this.index(slot);
  }

  private index(slot: Slot): void {
    const namesakes = this.byName?.get(slot.name) ?? [];
    namesakes.push(slot);
    this.byName?.set(slot.name, namesakes);
  }

  private valueIn(slot: Slot): string {
    if (slot.newValue !== null) return slot.newValue;
    slot.oldValue ??= slot.span?.value ? this.readValue(slot.span.value) : '';
    return slot.oldValue;
  }

  private readValue({ start, end }: Span): string {
    const raw = this.read(start, end);
    return this.spelling.decode ? decodeHTMLAttribute(normalizeNewlines(raw)) : raw;
  }

  private read(start: number, end: number): string {
    return this.spelling.codec.decode(this.view.slice(start, end));
  }

  /** In the quotes that the attribute has, or with none if it has none and needs none. */
  private spellValue(span: AttributeSpan, value: string): string {
    const isBare = span.value !== null && span.quote === '';
    const quote = isBare && value !== '' && !NEEDS_QUOTES.test(value) ? '' : span.quote || '"';
    return `${span.value ? '' : '='}${quote}${this.escape(value, quote)}${quote}`;
  }

  private escape(value: string, quote: string): string {
    const { codec, decode } = this.spelling;
    const text = decode ? escapeAttributeValue(value).replaceAll('\r', '&#13;') : value;
    if (!NEEDS_CARE.test(text)) return text;
    const enclosed = quote === "'" ? text.replaceAll("'", '&#39;') : text.replaceAll('"', '&quot;');
    return codec.encode(enclosed, false);
  }
}

function endingOf({ value, quote }: AttributeSpan, respelled: string | null): Ending {
  if (quote !== '') return 'closed';
  if (value === null) return 'name';
  return value.start === value.end && respelled === null ? 'equals' : 'bare';
}
