import { find } from '@x/html-core/engine';
import type { Budget } from './budget.js';
import type { Content, Recorder } from './record.js';

/** The kinds of block, as far as they differ in what may touch them. */
export const enum Block {
  Paragraph,
  /** A heading, a code block or a thematic break: it starts and ends without a blank line's help. */
  Delimited,
  /** A table, or what a user's rule wrote: it needs a blank line on both sides. */
  Apart,
  /** What stands in an empty quote or item. */
  Nothing,
  Quote,
  Item,
}

export interface List {
  /** The number of the next item, or null for bullets. */
  next: number | null;
  step: 1 | -1;
  /** Whether blank lines part its items. */
  isLoose: boolean;
}

/** The document, a quote, an alert, a footnote or a list's item. */
export interface Container {
  parent: Container | null;
  /** How many quotes and items it is, and is in. */
  depth: number;
  /** For a footnote, its label. */
  note: string;
  /** For an alert, its first line. */
  alert: string;
  list: List | null;
  number: number | null;
  /** An item's bullet, or what follows its number. */
  sign: string;
  /** The box of a task, which goes before the item's first paragraph. */
  task: string;
  /** What starts each of its lines but the first, the part of outer containers included. */
  prefix: string;
  /** Its latest child, and that child itself if it is an item. */
  last: Block | null;
  lastItem: Container | null;
}

const DONE = '[x] ';
const OPEN = '[ ] ';
const NOTE_INDENT = '    ';

const LARGEST_NUMBER = 999_999_999;

/**
 * Writes blocks one after the other, each line with the prefix of the quotes and items around it.
 * A container only starts when a block is written in it, so that empty ones leave no trace.
 */
export class BlockWriter {
  private readonly budget: Budget;
  private readonly recorder: Recorder | null;
  private readonly containers = [newContainer(null)];
  /** How many of the containers have started. */
  private started = 1;
  private output = '';

  constructor(budget: Budget, recorder: Recorder | null) {
    this.recorder = recorder;
    this.budget = budget;
  }

  /** Whether the innermost container still waits for its first block. */
  get isUnstarted(): boolean {
    return this.started < this.containers.length;
  }

  /** Whether a block would be in no container, and after another. */
  get isBetweenBlocks(): boolean {
    return this.containers.length === 1 && this.output !== '';
  }

  /** Whether the innermost container is an alert that still waits for its first block. */
  get isAtStartOfAlert(): boolean {
    return this.isUnstarted && this.innermost.alert !== '';
  }

  openQuote(alert = ''): void {
    this.open().alert = alert;
  }

  openNote(note: string): void {
    this.containers.push({ ...newContainer(this.innermost), note, depth: 0 });
  }

  openItem(list: List): void {
    const number = list.next === null ? null : Math.min(Math.max(list.next, 0), LARGEST_NUMBER);
    if (list.next !== null) list.next += list.step;
    const item = this.open();
    item.list = list;
    item.number = number;
  }

  /** Opens a quote or an item that is like one of another writer. */
  openLike({ alert, list, number, task }: Container): void {
    Object.assign(this.open(), { alert, list, number, task });
  }

  /** Whether the latest block is an item of this list. */
  isAfterItemOf(list: List): boolean {
    return this.innermost.lastItem?.list === list;
  }

  /** Goes back into the item that `isAfterItemOf` found. */
  reopenItem(): void {
    this.containers.push(this.innermost.lastItem as Container);
    this.started++;
  }

  close(): void {
    this.containers.pop();
    this.started = Math.min(this.started, this.containers.length);
  }

  /** Makes a task of an item that has no content yet, and says whether it did. */
  markTask(isDone: boolean): boolean {
    const item = this.innermost;
    if (!this.isUnstarted || !item.list || item.task) return false;
    item.task = isDone ? DONE : OPEN;
    return true;
  }

  write(kind: Block, markdown: string, content?: Content): void {
    const { containers } = this;
    this.recorder?.block(this, { kind, markdown, container: this.innermost, content });
    let parent = containers[this.started - 1] as Container;
    let start = parent.prefix;
    if (parent.last !== null) {
      this.output += this.needsBlankLine(parent, kind) ? `\n${start.trimEnd()}\n` : '\n';
      this.budget.spend(2 * start.length);
    }
    for (; this.started < containers.length; this.started++) {
      const container = containers[this.started] as Container;
      start += startIn(parent, container);
      parent = container;
      if (container.alert === '') continue;
      // Only a paragraph can go on from the line that names the alert.
      const { alert, prefix } = container;
      const goesOn = kind === Block.Paragraph && this.started === containers.length - 1;
      start += goesOn ? `${alert}\n${prefix}` : `${alert}\n${prefix.trimEnd()}\n${prefix}`;
      this.budget.spend(2 * prefix.length);
    }
    if (kind === Block.Paragraph && parent.last === null) start += taskBox(parent, markdown);
    parent.last = kind;
    parent.lastItem = null;
    this.output += markdown === '' ? start.trimEnd() : start + this.indent(markdown, parent.prefix);
  }

  finish(): string {
    return this.output;
  }

  private get innermost(): Container {
    return this.containers.at(-1) as Container;
  }

  private open(): Container {
    const container = newContainer(this.innermost);
    this.containers.push(container);
    return container;
  }

  private needsBlankLine(parent: Container, kind: Block): boolean {
    const { last, lastItem, list } = parent;
    const next = this.containers[this.started];
    if (next?.list && follows(lastItem, next)) return next.list.isLoose;
    if (last === Block.Nothing) return false;
    // In an item, a blank line would make its list loose.
    if (!list || list.isLoose || last === Block.Apart) return true;
    // Code may follow a paragraph directly, but micromark then joins its lines.
    if (last === Block.Paragraph && kind !== Block.Paragraph) return true;
    if (!next)
      return kind === Block.Apart || (kind === Block.Paragraph && last !== Block.Delimited);
    if (!next.list && last === Block.Quote) return true;
    // Not every item can interrupt a paragraph. https://spec.commonmark.org/0.31.2/#list-items
    const unstarted = this.containers.slice(this.started);
    return kind === Block.Nothing || unstarted.some(({ number }) => (number ?? 1) !== 1);
  }

  private indent(markdown: string, prefix: string): string {
    if (prefix === '' || find(markdown, '\n', 0) < 0) return markdown;
    const lines = markdown.split('\n');
    this.budget.spend(prefix.length * (lines.length - 1));
    const blank = prefix.trimEnd();
    return lines.reduce((result, line) => `${result}\n${line === '' ? blank : prefix + line}`);
  }
}

export function newContainer(parent: Container | null): Container {
  return {
    parent,
    depth: parent ? parent.depth + 1 : 0,
    note: '',
    alert: '',
    list: null,
    number: null,
    sign: '',
    task: '',
    prefix: '',
    last: null,
    lastItem: null,
  };
}

/** cmark-gfm ticks a task if `[x]` is anywhere in its line, even in code, which takes no escapes. */
function taskBox({ task, prefix }: Container, paragraph: string): string {
  return task === OPEN && /\[x\]/i.test(paragraph) ? `${task}\n${prefix}` : task;
}

/** Starts a container, and gives its marker. */
function startIn(parent: Container, container: Container): string {
  const { list, number, note } = container;
  if (note !== '') {
    container.prefix = NOTE_INDENT;
    parent.last = Block.Apart;
    return `[^${note}]: `;
  }
  if (list) container.sign = signOf(container, parent);
  const marker = list ? `${number ?? ''}${container.sign} ` : '> ';
  container.prefix = parent.prefix + (list ? ' '.repeat(marker.length) : marker);
  parent.last = list ? Block.Item : Block.Quote;
  parent.lastItem = list ? container : null;
  return marker;
}

/** Markdown numbers items in order, so a list whose numbers jump has to start again there. */
function follows(previous: Container | null, item: Container): boolean {
  if (previous?.list !== item.list) return false;
  return previous.number === null || item.number === previous.number + 1;
}

/** Only a change of sign ends a list. It also keeps `- - -` from being a thematic break. */
function signOf(item: Container, parent: Container): string {
  const previous = parent.lastItem;
  if (previous && follows(previous, item)) return previous.sign;
  if (item.number !== null) return previous?.sign === '.' ? ')' : '.';
  const taken = parent.last === null ? parent.sign : previous?.sign;
  return taken === '-' ? '+' : '-';
}
