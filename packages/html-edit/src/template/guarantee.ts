// The one promise about templates, checked before anything is written: read again, the output has
// the same code in the same order, but for what lay wholly inside a deletion, and no new code.
import type { Span } from '@x/html-ast';
import { applyChanges, overlapping } from '@x/html-core/spans';
import { conditionalTies } from '../dialects/client.js';
import { findCode } from '../reading/language.js';
import type { Source } from '../source.js';
import type { Change } from '../types.js';
import { spansAfter } from '../writing/moves.js';
import { NEW_CODE } from './guard.js';

export function checkGuarantee(source: Source, changes: readonly Change[]): void {
  if (source.dialect === null || changes.length === 0) return;
  checkTies(source, changes);

  const { html, code, dialect, newCode, refuse } = source;
  const output = applyChanges(html, changes);
  const found = findCode(dialect, output);
  const kept = new Set<Span>();
  for (const [index, moved] of spansAfter(changes, code).entries()) {
    if (moved === null) continue;
    const [same] = overlapping(found, moved);
    if (same?.start !== moved.start || same.end !== moved.end) {
      refuse(
        (code[index] as Span).start,
        'after the edits, this template code would read differently',
      );
    }
    kept.add(same as Span);
  }
  const added = found.find(
    (each) => !kept.has(each) && !newCode.isAdmitted(output.slice(each.start, each.end)),
  );
  if (added) refuse(changeBefore(changes, added.end), NEW_CODE);
}

function checkTies(source: Source, changes: readonly Change[]): void {
  const { html, markup, document, code, dialect, refuse } = source;
  if (!source.options.template) return;
  const isDeleted = (span: Span) =>
    overlapping(changes, span).some(({ start, end }) => start <= span.start && span.end <= end);
  const fills = ({ start, end }: Span) =>
    overlapping(changes, { start: start - 1, end: end + 1 }).some(
      (change) =>
        start <= change.start &&
        change.end <= end &&
        !/^\s*(?:<!--[^>]*-->\s*)?$/.test(change.text),
    );
  const ties = [...conditionalTies(document, markup), ...(dialect?.ties?.(html, code) ?? [])];
  for (const { by, needs, gap, cause } of ties) {
    if (!isDeleted(by) && (isDeleted(needs) || (gap && fills(gap)))) refuse(by.start, cause);
  }
}

/** Where the last change begins, in the original, that comes before an offset of the output. */
function changeBefore(changes: readonly Change[], offset: number): number {
  let last = 0;
  let shift = 0;
  for (const { start, end, text } of changes) {
    if (start + shift >= offset) break;
    last = start;
    shift += text.length - (end - start);
  }
  return last;
}
