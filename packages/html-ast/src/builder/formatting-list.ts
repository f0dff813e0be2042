import type { OpenElement } from './open-elements.js';
import { FORMATTING_TAGS, Tag } from './tags.js';

/** A formatting element, or a marker if the tag is `None`. */
export interface FormattingEntry {
  tag: Tag;
  /** Where its element is, or last was, on the stack. For a marker, a place that is always open. */
  open: OpenElement;
  /** How many markers come before it. */
  level: number;
  isListed: boolean;
  /** Its key in the index of identical elements, or empty if it is not there. */
  signature: string;
  previous: FormattingEntry;
  next: FormattingEntry | null;
  /** The nearest entry before it with the same tag. It may have been removed since. */
  namesake: FormattingEntry | undefined;
}

/** The "Noah's Ark" clause: of identical elements after the last marker, only so many are kept. */
const MAX_IDENTICAL = 3;

const NO_ENTRIES = /* @__PURE__ */ Array.from({ length: FORMATTING_TAGS }, () => undefined);

/**
 * The list of active formatting elements: those to reopen if something else closes them.
 * https://html.spec.whatwg.org/#the-list-of-active-formatting-elements
 */
export class FormattingList {
  /** Never null, because the list begins with a marker of its own. */
  last: FormattingEntry;
  private level = 0;
  private readonly lastByTag: (FormattingEntry | undefined)[] = NO_ENTRIES.slice();
  private identical: Map<string, FormattingEntry[]> | null = null;

  constructor(private readonly alwaysOpen: OpenElement) {
    this.last = createEntry(Tag.None, alwaysOpen, 0, null as never, undefined);
  }

  /** https://html.spec.whatwg.org/#push-onto-the-list-of-active-formatting-elements */
  push(open: OpenElement): void {
    const { tag } = open;
    const entry = createEntry(tag, open, this.level, this.last, listed(this.lastByTag[tag]));
    this.lastByTag[tag] = entry;
    open.entry = entry;
    this.linkAfter(entry, this.last);
    if (entry.namesake !== undefined && hasNamesakes(entry, MAX_IDENTICAL))
      this.limitIdentical(entry);
  }

  pushMarker(): void {
    const marker = createEntry(Tag.None, this.alwaysOpen, ++this.level, this.last, undefined);
    this.linkAfter(marker, this.last);
  }

  /** https://html.spec.whatwg.org/#clear-the-list-of-active-formatting-elements-up-to-the-last-marker */
  clearToMarker(): void {
    while (this.last.tag !== Tag.None) this.remove(this.last);
    if (this.level === 0) return;
    this.level--;
    this.unlink(this.last);
  }

  /** The last entry with this tag, if it is after the last marker. */
  find(tag: Tag): FormattingEntry | undefined {
    const entry = listed(this.lastByTag[tag]);
    this.lastByTag[tag] = entry;
    return entry?.level === this.level ? entry : undefined;
  }

  remove(entry: FormattingEntry): void {
    entry.isListed = false;
    entry.open.entry = null;
    if (entry.signature !== '') this.unindex(entry);
    if (this.lastByTag[entry.tag] === entry) this.lastByTag[entry.tag] = entry.namesake;
    this.unlink(entry);
  }

  /** Moves an entry to just after `bookmark`. It must not pass another with its tag. */
  moveAfter(entry: FormattingEntry, bookmark: FormattingEntry): void {
    this.unlink(entry);
    this.linkAfter(entry, bookmark);
  }

  /** Attributes are only compared once a tag has piled up, and then through an index. */
  private limitIdentical(newest: FormattingEntry): void {
    const unindexed: FormattingEntry[] = [];
    let entry: FormattingEntry | undefined = newest;
    for (; entry !== undefined && entry.signature === ''; entry = namesakeOf(entry))
      unindexed.push(entry);

    this.identical ??= new Map();
    for (const entry of unindexed.reverse()) {
      const signature = signatureOf(entry);
      const group = this.identical.get(signature) ?? [];
      this.identical.set(signature, group);
      entry.signature = signature;
      if (group.push(entry) > MAX_IDENTICAL) this.remove(group[0] as FormattingEntry);
    }
  }

  private unindex(entry: FormattingEntry): void {
    const group = this.identical?.get(entry.signature) as FormattingEntry[];
    group.splice(group.indexOf(entry), 1);
    if (group.length === 0) this.identical?.delete(entry.signature);
  }

  private linkAfter(entry: FormattingEntry, previous: FormattingEntry): void {
    entry.previous = previous;
    entry.next = previous.next;
    if (previous.next === null) this.last = entry;
    else previous.next.previous = entry;
    previous.next = entry;
  }

  private unlink({ previous, next }: FormattingEntry): void {
    previous.next = next;
    if (next === null) this.last = previous;
    else next.previous = previous;
  }
}

function createEntry(
  tag: Tag,
  open: OpenElement,
  level: number,
  previous: FormattingEntry,
  namesake: FormattingEntry | undefined,
): FormattingEntry {
  return { tag, open, level, isListed: true, signature: '', previous, next: null, namesake };
}

/** The first of an entry and its namesakes that is still in the list. */
function listed(first: FormattingEntry | undefined): FormattingEntry | undefined {
  let entry = first;
  while (entry !== undefined && !entry.isListed) entry = entry.namesake;
  return entry;
}

/** The nearest entry before this one with the same tag, without passing a marker. */
function namesakeOf(entry: FormattingEntry): FormattingEntry | undefined {
  entry.namesake = listed(entry.namesake);
  return entry.namesake?.level === entry.level ? entry.namesake : undefined;
}

function hasNamesakes(entry: FormattingEntry, count: number): boolean {
  const namesake = namesakeOf(entry);
  return namesake !== undefined && (count === 1 || hasNamesakes(namesake, count - 1));
}

/** Equal for entries between the same markers with the same tag and attributes, in any order. */
function signatureOf({ level, tag, open }: FormattingEntry): string {
  // Neither a name nor a value can hold U+0000, and a name cannot hold a space.
  const attributes = open.element.attributes.map(({ name, value }) => `${name} ${value}`);
  return [level, tag, ...attributes.sort()].join('\0');
}
