import { applyChanges } from '@x/html-core/spans';
import type { TagEdits } from '../attributes/tag-edits.js';
import { read } from '../reading/read.js';
import type { Source } from '../source.js';
import type { Change } from '../types.js';
import { spansAfter } from '../writing/moves.js';
import { guardSeams } from '../writing/seams.js';
import { asWritten, type ContentEdits } from './as-written.js';
import { canFollow, followOutline } from './follow.js';
import { Digest, LineList, type Lines } from './lines.js';
import { checkOutline, traverse } from './outline.js';
import { Planner, type Splice } from './planner.js';

/** The sorted changes for all edits of the tree's shape, checked by parsing their result. */
export function planContent(content: ContentEdits<TagEdits>): Change[] {
  if (content.edits.size === 0 && content.impliedTags.size === 0) return [];
  const settled = asWritten(content);
  const { source } = settled;
  if (canFollow(source)) {
    const expected = new Digest();
    const { changes, output, bodyEnd } = plan(settled, expected);
    if (followOutline(source, output, bodyEnd)?.equals(expected)) return changes;
  }
  const expected = new LineList();
  const { changes, output, bodyEnd, renamed } = plan(settled, expected);
  checkOutline(source, read(output, { ...source.options, renamed }).root, bodyEnd, expected);
  return changes;
}

/** The changes, and the `output` to check, with stand-ins for raw markup. `lines` gets its outline. */
function plan({ source, edits, impliedTags }: ContentEdits<TagEdits>, lines: Lines) {
  const { html, markup } = source;
  const planner = new Planner(source, edits, impliedTags, lines);
  traverse(source.document, planner);
  planner.outline.end();
  const splices = disjoint(source, planner.splices.sort(bySourceOrder));
  const changes = guardSeams(markup, splices).filter(
    ({ start, end, text }) => start < end || text !== '',
  );
  // First, since damaged code would make the page read differently too, and says more.
  source.guard.checkChanges(changes);

  const hasStandIns = splices.some(({ standIn }) => standIn !== undefined);
  for (const splice of splices) splice.text = splice.standIn ?? splice.text;
  const standIns = hasStandIns ? guardSeams(markup, splices) : changes;
  const tags = source.renamed.map((start) => ({ start, end: start }));
  return {
    changes,
    output: applyChanges(html, standIns),
    bodyEnd: offsetAfter(standIns, planner.bodyEnd.first),
    renamed: spansAfter(standIns, tags).flatMap((tag) => tag?.start ?? []),
  };
}

/** Where what stands at `offset` is found once sorted changes have been made. */
function offsetAfter(changes: readonly Change[], offset: number): number {
  let moved = offset;
  for (const { start, end, text } of changes) {
    if (start <= offset) moved += text.length - (Math.min(end, offset) - start);
  }
  return moved;
}

/** At one offset, insertions come first. Sorting is stable, so they stay in their order. */
export function bySourceOrder(a: Change, b: Change): number {
  return a.start - b.start || Number(a.end > a.start) - Number(b.end > b.start);
}

/** Nodes that are apart in the tree can overlap in the source. Only deletions agree on the result. */
function disjoint(source: Source, sorted: readonly Splice[]): Splice[] {
  const splices: Splice[] = [];
  for (const splice of sorted) {
    const last = splices.at(-1);
    if (last === undefined || splice.start >= last.end) splices.push(splice);
    else if (last.text === '' && splice.text === '') last.end = Math.max(last.end, splice.end);
    else source.refuse(splice.start, 'two edits overlap in misnested or foster-parented content');
  }
  return splices;
}
