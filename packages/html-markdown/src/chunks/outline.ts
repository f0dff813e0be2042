// Groups the blocks of a page into its sections, lists, items and quotes.
import type { Element } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import type { Container, List } from '../writing/blocks.js';
import { isFootnoteMark, type Run } from '../writing/record.js';
import type { Anchors } from './anchors.js';
import type { Cutter, Grain } from './cutter.js';
import type { Leaf } from './recording.js';

/** What a heading stands over. */
export interface Section {
  parent: Section | null;
  title: string;
  level: number;
  target: Element | null;
  /** Where the heading ends in the source. */
  end: number;
}

/** A leaf, in its place in the outline. */
export interface Entry {
  leaf: Leaf;
  /** For a heading, the one that it starts. */
  section: Section | null;
  /** Whether it belongs with what follows, and so should not end a chunk. */
  isLeadIn: boolean;
  /** About how much it adds to a chunk, by the caller's measure. It errs on the low side. */
  weight: number;
  /** Made when the leaf is first cut. */
  cutter: Cutter | null;
}

/** A stretch of a leaf, in the offsets of its cutter. */
export interface Slice {
  from: number;
  to: number;
  /** The largest boundaries that may still be in it. */
  grain: Grain;
  /** Whether it goes without its quotes, items and table, which leave no room for it. */
  isBare: boolean;
}

/** What a chunk takes whole if it can: the entries from `first` to `last`, or a slice of one. */
export interface Unit {
  first: number;
  last: number;
  slice: Slice | null;
  isSection: boolean;
  children: Unit[];
}

/** A unit that is still being filled, and what it stands for. */
interface Group {
  unit: Unit;
  owner: Container | List | Section | null;
  section: Section | null;
}

/** Adds an entry for each leaf, and gives the unit that holds them all. */
export function outline(
  leaves: readonly Leaf[],
  entries: Entry[],
  anchors: Anchors,
  weigh: (leaf: Leaf) => number,
): Unit {
  const root = newUnit(entries.length, true);
  const groups: Group[] = [{ unit: root, owner: null, section: null }];
  const depths = new Map<Group['owner'], number>();
  const top = () => groups.at(-1) as Group;
  const open = (owner: Group['owner'], section = top().section) => {
    const unit = newUnit(entries.length, section === owner);
    top().unit.children.push(unit);
    depths.set(owner, groups.push({ unit, owner, section }));
  };
  const closeDownTo = (depth: number) => {
    for (const { unit, owner } of groups.splice(depth)) {
      unit.last = entries.length - 1;
      depths.delete(owner);
    }
  };

  let previousEnd = 0;
  let previous: Container | null = null;
  for (const leaf of leaves) {
    if (leaf.container !== previous) {
      const unopened: Container[] = [];
      let shared = leaf.container;
      for (; shared.parent && !depths.has(shared); shared = shared.parent) unopened.push(shared);
      // The sections of the shared container stay open, and so does a list that goes on.
      let depth = depths.get(shared) ?? 1;
      while (groups[depth]?.unit.isSection) depth++;
      const list = unopened.at(-1)?.list;
      closeDownTo(list && groups[depth]?.owner === list ? depth + 1 : depth);
      for (const container of unopened.reverse()) {
        if (container.list && top().owner !== container.list) open(container.list);
        open(container);
      }
      previous = leaf.container;
    }
    const { content } = leaf;
    if (content?.type === 'heading') {
      const { level, element, runs } = content;
      while (groups.length > 1 && top().unit.isSection && (top().section?.level ?? 0) >= level) {
        closeDownTo(groups.length - 1);
      }
      const target = anchors.ofHeading(element, previousEnd);
      const section = {
        parent: top().section,
        title: detached(plainText(runs).replace(/\s+/g, ' ').trim()),
        level,
        target,
        end: leaf.end,
      };
      open(section, section);
    }
    const { unit, section } = top();
    unit.children.push(newUnit(entries.length, false));
    const isLeadIn = content?.type === 'heading';
    entries.push({ leaf, section, isLeadIn, weight: weigh(leaf), cutter: null });
    previousEnd = leaf.end;
  }
  closeDownTo(0);
  return root;
}

function newUnit(index: number, isSection: boolean): Unit {
  return { first: index, last: index, slice: null, isSection, children: [] };
}

export function plainText(runs: readonly Run[]): string {
  let text = '';
  for (const run of runs) {
    text += (run.breaks > 0 ? ' ' : run.gap) + (isFootnoteMark(run) ? '' : run.text);
  }
  return text;
}
