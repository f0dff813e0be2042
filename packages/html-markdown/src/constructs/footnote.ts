// A note is only written as a definition once its mark is written, since renderers drop any other.
// https://docs.github.com/en/get-started/writing-on-github/getting-started-with-writing-and-formatting-on-github/basic-writing-and-formatting-syntax#footnotes
import type { ChildNode, Element } from '@x/html-ast';
import { BLOCKS, TABLE_STRUCTURE } from '@x/html-core/elements';
import { childNamed, isHtml } from '@x/html-core/nodes';
import {
  type Footnote,
  findFootnotes,
  isInBrackets,
  mayBeFootnoteMark,
} from '@x/html-style/constructs';
import { type Box, boxWith } from '@x/html-style/screen';
import type { Construct, Context, Walker } from '../walker.js';
import { Block, type BlockWriter } from '../writing/blocks.js';
import { SUPERSCRIPT } from '../writing/marks.js';
import { plain } from './flow.js';

/** A note whose mark is written. */
export interface Definition {
  label: string;
  /** Null until its content is written. */
  blocks: BlockWriter | null;
}

/** The footnotes of one conversion. */
export class Footnotes {
  /** In the order of their first marks. */
  readonly definitions: Definition[] = [];
  private readonly walker: Walker;
  private readonly defined = new Map<Footnote, Definition>();
  /** Those that were reached before any mark of theirs was written, and so stay where they are. */
  private readonly passed = new Set<Footnote>();
  private readonly waiting: Footnote[] = [];
  /** Those that come before their marks, each with the way to write it if no mark is written. */
  private readonly early: [note: Footnote, write: () => void][] = [];
  private readonly labels = new Set<string>();
  private nextNumber = 1;
  private byMark: Map<Element, Footnote> | undefined;

  constructor(walker: Walker) {
    this.walker = walker;
  }

  /** Writes a link or a `<sup>` as a mark, and says whether it was one. */
  writeMark(element: Element, box: Box, context: Context): boolean {
    if (!this.byMark) {
      const link = element.tagName === 'a' ? element : childNamed(element, 'a');
      if (!link || !mayBeFootnoteMark(link)) return false;
    }
    const note = this.marks().get(element);
    if (!note || this.passed.has(note) || box.visibility !== 'visible') return false;
    let definition = this.defined.get(note);
    if (!definition) {
      definition = this.define(note.label);
      this.defined.set(note, definition);
      this.waiting.push(note);
      if (note.divider) this.walker.claim(note.divider, () => {});
    }
    const [next] = this.walker.upcoming(1);
    if (next && isInBrackets(element) && context.line.takeBack('[')) this.trim(next, 1);
    writeLabel(definition, context);
    return true;
  }

  /** Whether a note that is reached before any mark has been put aside for a later one. */
  putsAside(element: Element, context: Context): boolean {
    if (this.byMark) return false;
    const note = [...this.marks().values()].find(({ nodes }) => nodes[0] === element);
    const outer = this.walker.outerBox;
    return !!note && !!outer && this.putAside(note, outer, context);
  }

  /** Has the content of a box written as a note, with its mark here. */
  writeSidenote(box: Box, context: Context): void {
    const definition = this.define('');
    writeLabel(definition, context);
    this.walker.enterBlock(box, ...this.open(definition));
  }

  /** Starts on a note that the walk has not reached, as it is hidden. False if none is left. */
  writeWaiting(outer: Box): boolean {
    for (let note = this.waiting.pop(); note; note = this.waiting.pop()) {
      if (this.defined.get(note)?.blocks) continue;
      this.writeNote(note, outer);
      return true;
    }
    for (let next = this.early.pop(); next; next = this.early.pop()) {
      const [note, write] = next;
      if (this.defined.has(note)) continue;
      write();
      return true;
    }
    return false;
  }

  private putAside(note: Footnote, outer: Box, context: Context): boolean {
    const { walker } = this;
    // A line, or what a rule is given, is finished too soon to take the note after all.
    if (!note.isEarly || !context.blocks || walker.settings.rule) return false;
    walker.skip(note.nodes.slice(1));
    const write = () => {
      this.passed.add(note);
      walker.enterBlock(boxWith(outer, note.nodes), context);
    };
    this.early.push([note, write]);
    return true;
  }

  private marks(): Map<Element, Footnote> {
    this.byMark ??= this.findAll();
    return this.byMark;
  }

  private findAll(): Map<Element, Footnote> {
    const { walker } = this;
    const notes = findFootnotes(walker.root);
    for (const note of notes) {
      const first = note.nodes[0] as ChildNode;
      walker.claim(first, (outer, context) => {
        if (!this.defined.has(note)) {
          if (!this.passed.has(note) && this.putAside(note, outer, context)) return;
          this.passed.add(note);
          return walker.write(first, outer, context);
        }
        // The items that stay keep their numbers.
        const { list } = context;
        if (list && list.next !== null && isHtml(first, 'li')) list.next += list.step;
        walker.skip(note.nodes.slice(1));
        this.writeNote(note, outer);
      });
    }
    return new Map(notes.flatMap((note) => note.marks.map((mark) => [mark, note])));
  }

  /** The page's own label is kept where it can be. Renderers ignore its case. */
  private define(wanted: string): Definition {
    let label = wanted
      .toLowerCase()
      .replace(/[ .:]+/g, '-')
      .replace(/^[^\0-\x7f]+-?(?=\d)/, 'note-');
    while (!/^[a-z\d][a-z\d-]*$/.test(label) || this.labels.has(label))
      label = `${this.nextNumber++}`;
    this.labels.add(label);
    const definition = { label, blocks: null };
    this.definitions.push(definition);
    return definition;
  }

  private open(definition: Definition): [context: Context, leave: () => void] {
    const context = this.walker.newDocument([]);
    const { blocks } = context;
    definition.blocks = blocks;
    blocks.openNote(definition.label);
    const leave = () => {
      if (blocks.isUnstarted) blocks.write(Block.Nothing, '');
    };
    return [context, leave];
  }

  private writeNote(note: Footnote, outer: Box): void {
    const { walker } = this;
    const { nodes, trimmings } = note;
    const first = nodes[0] as ChildNode;
    walker.claim(first, (around, context) => {
      if (first.type !== 'element') return walker.write(first, around, context);
      // It is a note now, and no longer an item, a term or a table.
      const box = walker.screen.revealedBox(first, around);
      if (isHtml(first, BLOCKS) || isHtml(first, TABLE_STRUCTURE)) walker.enterBlock(box, context);
      else walker.enter(box, context);
    });
    for (const [node, length] of trimmings) this.trim(node, length);
    const box = boxWith(outer, nodes, 'flow');
    box.visibility = 'visible';
    walker.enterBlock(box, ...this.open(this.defined.get(note) as Definition));
  }

  /** Leaves out an element, or the start of a text. */
  private trim(node: ChildNode, length: number): void {
    this.walker.claim(node, (outer, context) => {
      if (node.type !== 'text') return;
      this.walker.write({ ...node, text: node.text.slice(length) }, outer, context);
    });
  }
}

/** A mark is raised anyway, and is a link of its own. */
function writeLabel({ label }: Definition, { line, marks }: Context): void {
  line.markup(
    `[^${label}]`,
    marks.filter((mark) => mark !== SUPERSCRIPT && !mark.link),
  );
}

/** A note that the walk reaches, and so has no mark yet. */
export const unmarkedNote: Construct = (element, box, context, walker) => {
  if (!walker.footnotes.putsAside(element, context)) plain(element, box, context, walker);
};

export const sidenote: Construct = (_element, box, context, walker) => {
  if (box.visibility === 'visible') walker.footnotes.writeSidenote(box, context);
};
