import type { ChildNode, Element } from '@x/html-ast';
import type { TagEdits } from '../attributes/tag-edits.js';
import { applyChanges, type Source } from '../source.js';
import type { Change } from '../types.js';
import { guardSeams } from '../writing/seams.js';
import type { NodeEdit } from './node-edits.js';
import { checkOutline, traverse } from './outline.js';
import { Planner, type Splice } from './planner.js';

/** The sorted changes for all edits of the tree's shape, checked by parsing their result. */
export function planContent(
  source: Source,
  edits: ReadonlyMap<ChildNode, NodeEdit>,
  impliedTags: ReadonlyMap<Element, TagEdits>,
): Change[] {
  if (edits.size === 0 && impliedTags.size === 0) return [];
  const { html } = source;
  const planner = new Planner(source, edits, impliedTags);
  traverse(source.document, planner);
  const splices = disjoint(source, planner.splices.sort(bySourceOrder));

  const standIns = splices.map((splice) => ({ ...splice, text: splice.standIn ?? splice.text }));
  checkOutline(source, applyChanges(html, guardSeams(html, standIns)), planner.outline);
  return guardSeams(html, splices).filter(({ start, end, text }) => start < end || text !== '');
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
