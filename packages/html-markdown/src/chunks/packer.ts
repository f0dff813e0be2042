// Decides where each chunk ends.
import { Grain } from './cutter.js';
import { cutterOf, type Draft, type Drafts, type Part } from './drafts.js';
import type { Entry, Unit } from './outline.js';
import { divide, split } from './split.js';

/** The units that one unit was split into, and how many of them are in chunks. */
interface Level {
  units: Unit[];
  next: number;
  isSection: boolean;
}

/**
 * Fills each chunk with as many neighbouring units as fit, and splits a unit only if it is too long.
 * Weights give a first guess, but a chunk only ever grows to Markdown that has been measured.
 */
export class Packer {
  private readonly drafts: Drafts;
  private readonly emit: (draft: Draft) => void;
  /** The weight of all entries before each. */
  private readonly totals = [0];
  private open: Draft | null = null;

  constructor(drafts: Drafts, emit: (draft: Draft) => void) {
    this.drafts = drafts;
    this.emit = emit;
  }

  pack(root: Unit): void {
    const { totals } = this;
    for (const { weight } of this.drafts.entries.slice(totals.length - 1)) {
      totals.push((totals.at(-1) as number) + weight);
    }
    const levels: Level[] = [{ units: root.children, next: 0, isSection: false }];
    for (let level = levels.at(-1); level; level = levels.at(-1)) {
      const unit = level.units[level.next];
      if (!unit) {
        levels.pop();
        // The rest of a section does not share a chunk with the next one.
        if (level.isSection && this.hasContent) this.flush();
      } else if (!this.fill(level)) {
        const units = this.makeRoom(unit);
        if (units) level.next++;
        if (units?.length) levels.push({ units, next: 0, isSection: unit.isSection });
      }
    }
    this.flush();
  }

  /** Whether the open chunk has more than headings. */
  private get hasContent(): boolean {
    return this.open?.parts.some(isContent) ?? false;
  }

  private flush(): void {
    if (this.open) this.emit(this.open);
    this.open = null;
  }

  /** Adds the units that fit, but for headings after their content. Says whether there were any. */
  private fill(level: Level): boolean {
    const { units, next } = level;
    const attempt = (count: number) =>
      this.drafts.extend(this.open, units.slice(next, next + count));
    let room = this.drafts.measure.maxLength - (this.open?.length ?? 0);
    let guess = 0;
    for (; next + guess < units.length; guess++) {
      room -= this.weightOf(units[next + guess] as Unit);
      if (room < 0) break;
    }
    // The weight of a slice is only its share of that of its block, so more of those may fit.
    const most = units[next]?.slice ? units.length - next : guess;
    let [count, draft] = longest(guess, most, attempt);
    const fitting = count;
    const hasContent = draft?.parts.some(isContent);
    while (hasContent && count > 0 && this.endsInLeadIn(units[next + count - 1] as Unit)) count--;
    if (count > 0 && count < fitting) draft = attempt(count);
    if (count === 0 || !draft) return false;
    this.open = draft;
    level.next += count;
    return true;
  }

  /** For a unit that `fill` did not take: ends the chunk, or gives the units to go on with. */
  private makeRoom(unit: Unit): Unit[] | null {
    const { drafts, open } = this;
    const isLeadIn = unit.children.length === 0 && this.endsInLeadIn(unit);
    if (this.hasContent) {
      const isFull = (open?.length ?? 0) * 2 >= drafts.measure.maxLength;
      const staysWhole = isFull || isLeadIn || unit.isSection || unit.slice || this.fitsAlone(unit);
      if (!staysWhole) return split(unit, drafts);
    } else if (isLeadIn) {
      const draft = drafts.extend(open, [unit]);
      if (draft) this.open = draft;
      if (draft) return [];
      if (!open) return split(unit, drafts);
    } else if (unit.children.length > 0) {
      return unit.children;
    } else if (!this.fitsAlone(unit)) {
      return split(unit, drafts);
    } else if (!open) {
      // Its weight was misleading.
      this.open = drafts.extend(null, [unit]);
      return [];
    } else {
      // To keep a heading with its content, prose is cut, but no row and no line of code.
      const smaller = divide(unit, drafts);
      const isProse = drafts.entries[unit.first]?.leaf.content?.type === 'paragraph';
      const grain = smaller?.[0]?.slice?.grain ?? Grain.CodePoint;
      if (grain <= (isProse ? Grain.Word : Grain.Cell)) return smaller;
    }
    this.flush();
    return null;
  }

  private fitsAlone(unit: Unit): boolean {
    const isFarTooLong = !unit.slice && this.weightOf(unit) > 2 * this.drafts.measure.maxLength;
    return !isFarTooLong && this.drafts.extend(null, [unit]) !== null;
  }

  private endsInLeadIn({ last, slice }: Unit): boolean {
    const { entries } = this.drafts;
    return !slice && last < entries.length - 1 && (entries[last] as Entry).isLeadIn;
  }

  private weightOf({ first, last, slice }: Unit): number {
    const weight = (this.totals[last + 1] as number) - (this.totals[first] as number);
    if (!slice) return weight;
    return (weight * (slice.to - slice.from)) / cutterOf(this.drafts.entries[first] as Entry).size;
  }
}

function isContent({ entry }: Part): boolean {
  return !entry.isLeadIn;
}

/** The largest count up to `most` that gives a draft. It searches outwards from the guess. */
function longest(
  guess: number,
  most: number,
  attempt: (count: number) => Draft | null,
): [number, Draft | null] {
  let [low, high] = [0, most];
  let best: Draft | null = null;
  let count = Math.max(guess, 1);
  for (let step = 1; low < high; step *= 2) {
    if (count <= low || count > high) count = Math.ceil((low + high) / 2);
    const draft = attempt(count);
    if (draft) [low, best] = [count, draft];
    else high = count - 1;
    count += draft ? step : -step;
  }
  return [low, best];
}
