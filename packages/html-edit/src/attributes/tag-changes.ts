// Spells the edits of a start tag, so that what stays still reads the same.

import type { Span } from '@x/html-ast';
import { overlapping, skip } from '@x/html-core/spans';
import { type Ending, separator, TAG_NAME } from '@x/html-core/tag-syntax';
import { type AttributeSpan, attributeSpans } from '@x/html-tokenizer';
import type { Code } from '../dialects/dialect.js';
import type { Source } from '../source.js';
import { trimsAfter, trimsBefore } from '../template/trimming.js';
import type { Change, Replacement } from '../types.js';
import { changeValue } from './value.js';

/** An attribute, written or new, and what is to become of it. */
export interface Slot {
  /** Where it is written, not counting duplicates. Null for a new attribute. */
  span: AttributeSpan | null;
  original: string;
  replacements: Replacement[];
  /** The name to write. Null keeps the one that is written. */
  name: string | null;
}

export interface Tag {
  start: number;
  spans: AttributeSpan[];
  /** The template code that stands between the attributes. */
  code: Code[];
}

/** What becomes of a written attribute. */
export type Fate = Slot | 'stays' | 'goes';

export function readTag({ markup, guard }: Source, start: number): Tag {
  const spans = attributeSpans(markup, start);
  const last = spans.at(-1)?.end ?? skip(TAG_NAME, markup, start);
  const code = guard
    .codeIn({ start, end: markup.indexOf('>', last) })
    .filter((span) => overlapping(spans, span).length === 0);
  return { start, spans, code };
}

/** The changes to one tag, in order. `additions` gives the new attributes, at an offset. */
export function changeTag(
  source: Source,
  { start: tagStart, spans, code }: Tag,
  fateOf: (span: AttributeSpan) => Fate,
  additions: (at: number) => Change[],
): Change[] {
  const { markup } = source;
  const changes: Change[] = [];
  const write = (start: number, end: number, text: string) => {
    if (markup.slice(start, end) !== text) changes.push({ start, end, text, verbatim: true });
  };
  // Between `kept` and `passed` lie attributes that are removed, each with the space before it.
  const nameEnd = skip(TAG_NAME, markup, tagStart);
  let kept = nameEnd;
  let passed = kept;
  let ending: Ending = 'closed';

  for (const span of [...spans, ...code].sort((a, b) => a.start - b.start)) {
    const isAttribute = isAttributeSpan(span);
    const fate = isAttribute ? fateOf(span) : 'stays';
    if (fate === 'goes') {
      passed = span.end;
      continue;
    }
    if (passed > kept) {
      if (!isAttribute) checkStaysApart(source, kept, span);
      const isBetweenCode = ending === 'code' && !isAttribute;
      const next = markup.slice(passed, span.start + 1);
      write(kept, passed, isBetweenCode ? '' : separator(ending, next));
    }
    let inValue: Change[] = [];
    if (isAttribute && fate !== 'stays') {
      if (fate.name) write(span.start, span.nameEnd, fate.name);
      inValue = changeValue(source, span, fate.original, fate.replacements);
      for (const change of inValue) changes.push(change);
    }
    ending = isAttribute ? endingOf(span, inValue) : 'code';
    kept = passed = span.end;
  }

  // After `-%}`, a new attribute would lose its space, so it goes first.
  const isTrimmed = source.dialect !== null && trimsAfter(source.html, kept);
  const added = isTrimmed ? [] : additions(passed);
  if (added.length > 0) write(kept, passed, ending === 'equals' ? '""' : '');
  else if (passed > kept)
    write(kept, passed, ending === 'bare' && markup[passed] === '/' ? ' ' : '');
  return isTrimmed ? additions(nameEnd).concat(changes) : changes.concat(added);
}

/** In `<a b="c" {%- if d -%} e`, only the quote keeps `e` from joining what is before it. */
function checkStaysApart({ html, refuse }: Source, previousEnd: number, code: Code): void {
  const printsAtOnce = code.kind === 'output' || trimsAfter(html, code.end);
  if (printsAtOnce && trimsBefore(html, code.start) && !/["']/.test(html.charAt(previousEnd - 1))) {
    refuse(code.start, 'this template code drops the spaces before it, and would join a name');
  }
}

function isAttributeSpan(span: Span): span is AttributeSpan {
  return 'name' in span;
}

function endingOf({ value, quote }: AttributeSpan, changes: readonly Change[]): Ending {
  if (quote !== '' || changes.at(-1)?.text.endsWith('"')) return 'closed';
  if (value === null) return 'name';
  return value.start === value.end && changes.length === 0 ? 'equals' : 'bare';
}
