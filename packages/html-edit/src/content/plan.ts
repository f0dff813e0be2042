import { applyChanges } from '@x/html-core/spans';
import type { TagEdits } from '../attributes/tag-edits.js';
import { read } from '../reading/read.js';
import type { Source } from '../source.js';
import type { Change } from '../types.js';
import { spansAfter } from '../writing/moves.js';
import { guardSeams } from '../writing/seams.js';
import { asWritten, type ContentEdits } from './as-written.js';
import { checkOutline, traverse } from './outline.js';
import { Planner, type Splice } from './planner.js';

/** The sorted changes for all edits of the tree's shape, checked by parsing their result. */
export function planContent(content: ContentEdits<TagEdits>): Change[] {
  if (content.edits.size === 0 && content.impliedTags.size === 0) return [];
  const { source, edits, impliedTags } = asWritten(content);
  const { html, markup } = source;
  const planner = new Planner(source, edits, impliedTags);
  traverse(source.document, planner);
  const splices = disjoint(source, planner.splices.sort(bySourceOrder));
  const changes = guardSeams(markup, splices).filter(
    ({ start, end, text }) => start < end || text !== '',
  );
  // First, since damaged code would make the page read differently too, and says more.
  source.guard.checkChanges(changes);

  for (const splice of splices) splice.text = splice.standIn ?? splice.text;
  const standIns = guardSeams(markup, splices);
  const bodyEnd = offsetAfter(standIns, planner.bodyEnd.first);
  const tags = spansAfter(
    standIns,
    source.renamed.map((start) => ({ start, end: start })),
  );
  const renamed = tags.flatMap((tag) => tag?.start ?? []);
  const { root } = read(applyChanges(html, standIns), { ...source.options, renamed });
  checkOutline(source, root, bodyEnd, planner.outline);
  return changes;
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
