// Writes units as the Markdown of one chunk.
import { Block, BlockWriter, type Container } from '../writing/blocks.js';
import { Budget } from '../writing/budget.js';
import { isFootnoteMark, type Run } from '../writing/record.js';
import { Place } from '../writing/unsafe.js';
import { CodeCutter } from './cut-code.js';
import { ProseCutter } from './cut-prose.js';
import { TableCutter } from './cut-table.js';
import type { Cutter } from './cutter.js';
import type { Entry, Slice, Unit } from './outline.js';
import type { Leaf } from './recording.js';

/** A leaf, or a stretch of one. */
export interface Part {
  entry: Entry;
  slice: Slice | null;
}

export interface Note {
  markdown: string;
  weight: number;
  leaves: Leaf[];
}

/** What may become a chunk. */
export interface Draft {
  parts: Part[];
  notes: Set<Note>;
  markdown: string;
  length: number;
}

export interface Measure {
  maxLength: number;
  length: (markdown: string) => number;
}

export class Drafts {
  readonly entries: Entry[] = [];
  /** By their marks. */
  readonly notes = new Map<string, Note>();
  /** The marks that have no room for their notes. */
  readonly loneMarks = new Set<Run>();
  readonly measure: Measure;

  constructor(measure: Measure) {
    this.measure = measure;
  }

  /** The draft that goes on from another with more units. Null if that is too long. */
  extend(draft: Draft | null, units: readonly Unit[]): Draft | null {
    const parts = draft ? [...draft.parts] : [];
    for (const { first, last, slice } of units) {
      for (let index = first; index <= last; index++) {
        addPart(parts, { entry: this.entries[index] as Entry, slice });
      }
    }
    const notes = this.notesOf(parts);
    if (!notes) return null;
    let markdown = writeParts(parts);
    for (const note of notes) markdown += `\n\n${note.markdown}`;
    const length = this.measure.length(markdown);
    return length <= this.measure.maxLength ? { parts, notes, markdown, length } : null;
  }

  /** The note that goes with a run, if it is a mark. */
  noteOf(run: Run): Note | undefined {
    return isFootnoteMark(run) && !this.loneMarks.has(run) ? this.notes.get(run.text) : undefined;
  }

  /** Null as soon as they alone are too long. */
  private notesOf(parts: readonly Part[]): Set<Note> | null {
    const notes = new Set<Note>();
    if (this.notes.size === 0) return notes;
    const collect = (runs: readonly Run[]) => {
      for (const run of runs) {
        const note = this.noteOf(run);
        if (note) notes.add(note);
      }
    };
    for (const { entry, slice } of parts) {
      collect(slice ? cutterOf(entry).runsIn(slice.from, slice.to) : entry.leaf.runs);
    }
    let weight = 0;
    // A note may have marks too, and the loop goes on to the notes that it adds.
    for (const note of notes) {
      weight += note.weight;
      if (weight > this.measure.maxLength) return null;
      for (const { runs } of note.leaves) collect(runs);
    }
    return notes;
  }
}

export function cutterOf(entry: Entry): Cutter {
  entry.cutter ??= newCutter(entry.leaf);
  return entry.cutter;
}

function newCutter(leaf: Leaf): Cutter {
  const { content, markdown } = leaf;
  switch (content?.type) {
    case 'paragraph':
      return new ProseCutter(content.runs, Place.Paragraph);
    case 'heading':
      return new ProseCutter(content.runs, Place.Heading, `${'#'.repeat(content.level)} `);
    case 'table':
      return new TableCutter(markdown, content.width, content.rows);
    default:
      return new CodeCutter(leaf);
  }
}

/** Slices that follow each other are one block again. */
function addPart(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  if (last?.entry === part.entry && last.slice && last.slice.isBare === part.slice?.isBare) {
    parts[parts.length - 1] = { entry: part.entry, slice: { ...last.slice, to: part.slice.to } };
  } else {
    parts.push(part);
  }
}

/** Each block is put in the quotes and items that it was in, whether or not they start here. */
export function writeParts(parts: readonly Part[]): string {
  const writer = new BlockWriter(new Budget(Number.POSITIVE_INFINITY), null);
  const open: Container[] = [];
  for (const { entry, slice } of parts) {
    const { kind, container } = entry.leaf;
    let { markdown } = entry.leaf;
    if (slice) markdown = cutterOf(entry).write(slice.from, slice.to, slice.isBare);
    if (markdown === '' && kind !== Block.Nothing) continue;
    moveInto(slice?.isBare ? null : container, open, writer);
    // At the start, dashes could be taken for front matter.
    writer.write(kind, markdown === '---' && !writer.isBetweenBlocks ? '***' : markdown);
  }
  return writer.finish();
}

function moveInto(innermost: Container | null, open: Container[], writer: BlockWriter): void {
  const unopened: Container[] = [];
  let shared = innermost;
  // A note has no depth, and is not opened: apart from its mark, renderers would drop a definition.
  for (; shared?.depth && open[shared.depth - 1] !== shared; shared = shared.parent) {
    unopened.push(shared);
  }
  for (; open.length > (shared?.depth ?? 0); open.pop()) writer.close();
  for (const container of unopened.reverse()) {
    writer.openLike(container);
    open.push(container);
  }
}
