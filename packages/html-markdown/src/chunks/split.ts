// What to try in place of a block, or a stretch of one, that is too long for a chunk.
import { type Cutter, Grain } from './cutter.js';
import { cutterOf, type Drafts, writeParts } from './drafts.js';
import type { Entry, Slice, Unit } from './outline.js';

/** A header, a URL or an indentation is not repeated if it takes up more of a chunk than this. */
const MOST_REPEATED = 0.75;

/** The smaller units of a unit, down to its words. Null if it has none. */
export function divide(unit: Unit, drafts: Drafts): Unit[] | null {
  if (unit.children.length > 0) return unit.children;
  const entry = drafts.entries[unit.first] as Entry;
  const cutter = cutterOf(entry);
  return cutAt(unit, sliceOf(unit, cutter), cutter, Grain.Word);
}

/** For a unit that does not fit in a chunk of its own. It gives up as little as it can. */
export function split(unit: Unit, drafts: Drafts): Unit[] {
  if (unit.children.length > 0) return unit.children;
  const entry = drafts.entries[unit.first] as Entry;
  const cutter = cutterOf(entry);
  const slice = sliceOf(unit, cutter);
  const { from, to, isBare } = slice;
  const again = (changes: Partial<Slice>) => [{ ...unit, slice: { ...slice, ...changes } }];
  const isCrowded = () => {
    const [next = to] = cutter.cuts(from, Math.min(from + 3, to), Grain.CodePoint);
    const least = writeParts([{ entry, slice: { ...slice, to: Math.min(next, from + 2) } }]);
    return drafts.measure.length(least) > drafts.measure.maxLength * MOST_REPEATED;
  };

  const isTable = entry.leaf.content?.type === 'table';
  const large = cutAt(unit, slice, cutter, isTable ? Grain.Line : Grain.Sentence);
  if (large) return large;
  if (leaveNote(slice, cutter, drafts)) return again({});
  if (!isBare && leavesNoRoom(entry, drafts)) return again({ isBare: true });
  const words = cutAt(unit, slice, cutter, Grain.Word);
  if (words) return words;

  const isChanged = (!isCrowded() && cutter.openLinks(from, to)) || cutter.simplify(from, to);
  if (isChanged) return again({ grain: Grain.Sentence });
  const bare = again({ isBare: true });
  if (!isBare && (isCrowded() || drafts.extend(null, bare))) return bare;
  const characters = cutAt(unit, slice, cutter, Grain.CodePoint);
  if (characters) return characters;
  if (!isBare) return bare;
  const { maxLength } = drafts.measure;
  throw new RangeError(`Not one character fits in a chunk of ${maxLength}. Raise maxLength.`);
}

function sliceOf({ slice }: Unit, { size }: Cutter): Slice {
  return slice ?? { from: 0, to: size, grain: Grain.Line, isBare: false };
}

/** Cuts at the largest boundaries that there are, down to the `finest`. */
function cutAt(unit: Unit, slice: Slice, cutter: Cutter, finest: Grain): Unit[] | null {
  for (let { grain } = slice; grain <= finest; grain++) {
    const cuts = cutter.cuts(slice.from, slice.to, grain);
    if (cuts.length === 0) continue;
    return [slice.from, ...cuts].map((from, index) => ({
      first: unit.first,
      last: unit.last,
      slice: { from, to: cuts[index] ?? slice.to, grain: grain + 1, isBare: slice.isBare },
      isSection: false,
      children: unit.children,
    }));
  }
  return null;
}

/** Parts the longer half of the notes from their marks, and says whether there were any. */
function leaveNote({ from, to }: Slice, cutter: Cutter, drafts: Drafts): boolean {
  const marks = cutter.runsIn(from, to).filter((run) => drafts.noteOf(run));
  marks.sort((a, b) => (drafts.noteOf(b)?.weight ?? 0) - (drafts.noteOf(a)?.weight ?? 0));
  for (const mark of marks.slice(0, Math.ceil(marks.length / 2))) drafts.loneMarks.add(mark);
  return marks.length > 0;
}

/** Whether the quotes, items and header that each piece would repeat are too long for that. */
function leavesNoRoom(entry: Entry, { measure }: Drafts): boolean {
  const { leaf } = entry;
  const header = leaf.content?.type === 'table' ? cutterOf(entry).write(0, 0, false) : null;
  // An empty row is about as long as the line under the header.
  const markdown = header === null ? 'a' : header + header.slice(header.indexOf('\n'));
  const least = writeParts([{ entry: { ...entry, leaf: { ...leaf, markdown } }, slice: null }]);
  return measure.length(least) > measure.maxLength * MOST_REPEATED;
}
