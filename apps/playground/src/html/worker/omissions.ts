// The sanitizer reports what it takes out of a tree. The result also lacks what the parser never
// put into that tree, and the tags around a whole page.
import type { Element, Node } from '@x/html-ast';
import type { Removal } from '@x/html-sanitizer';
import { attributeSpans, type ParseError, type Span, type Token } from '@x/html-tokenizer';

/** Something of the source that is missing from the sanitized HTML. */
export interface Omission extends Span {
  type: Removal['type'] | 'doctype' | 'startTag' | 'endTag';
  name: string;
  reason: Removal['reason'] | 'ignored' | 'outer' | 'repeated' | 'unfinished';
}

/** A source, and what the tokenizer and the parser made of it. */
export interface Parsed {
  source: string;
  context: string | null;
  tokens: Token[];
  nodes: Node[];
  errors: ParseError[];
}

/** The sanitizer's removals and all else that is missing, in source order. */
export function omissionsOf(parsed: Parsed, removals: Removal[]): Omission[] {
  const removed = removals.filter(({ type }) => type === 'element');
  const others = [...lostTags(parsed), ...lostText(parsed), ...unfinishedTag(parsed)];
  return inOrder([...removals, ...outside(removed, others)]);
}

function* lostTags({ source, context, tokens, nodes, errors }: Parsed): Generator<Omission> {
  const elements = new Map<number, Element>();
  for (const node of nodes) {
    if (node.type === 'element' && node.origin === 'source') elements.set(node.start, node);
  }
  // The tokens know no context, so a tag counts as ignored only if the parser objected to it.
  const faults = new Set(errors.map(({ start }) => start));
  const strays = new Set(errors.filter(isStray).map(({ start }) => start));

  for (const token of tokens) {
    const { start, end } = token;
    if (token.type === 'doctype') yield { type: 'doctype', name: '', reason: 'outer', start, end };
    // A stray `</p>` or `</br>` makes an element.
    if (token.type === 'endTag' && strays.has(start) && !/^(?:p|br)$/.test(token.tagName)) {
      yield { type: 'endTag', name: token.tagName, reason: 'ignored', start, end };
    }
    if (token.type !== 'startTag') continue;
    const element = elements.get(start);
    if (!element && !faults.has(start)) continue;
    const reason = !element ? 'ignored' : isOuter(element, context) ? 'outer' : null;
    if (reason)
      yield { type: element ? 'tags' : 'startTag', name: token.tagName, reason, start, end };
    for (const { name, start, end, isDuplicate } of attributeSpans(source, token.start)) {
      if (reason || isDuplicate)
        yield { type: 'attribute', name, reason: reason ?? 'repeated', start, end };
    }
  }
}

function isStray({ code }: ParseError): boolean {
  return code === 'stray-end-tag';
}

function isOuter({ tagName, namespace }: Element, context: string | null): boolean {
  return context === null && namespace === 'html' && /^(?:html|head|body)$/.test(tagName);
}

/** Text that has no place, as in a `<frameset>`. */
function lostText({ nodes, errors }: Parsed): Omission[] {
  const misplaced = errors.filter(({ code }) => code === 'misplaced-text');
  const texts = nodes.filter(({ type }) => type === 'text');
  return outside(texts, misplaced).map(({ start, end }) => ({
    type: 'text',
    name: '',
    reason: 'ignored',
    start,
    end,
  }));
}

function unfinishedTag({ source, tokens, errors }: Parsed): Omission[] {
  if (!errors.some(({ code }) => code === 'eof-in-tag')) return [];
  const start = tokens.at(-1)?.end ?? 0;
  return [{ type: 'tags', name: '', reason: 'unfinished', start, end: source.length }];
}

/** The items that start in none of the spans. */
function outside<Item extends Span>(spans: Span[], items: Item[]): Item[] {
  const ahead = inOrder(spans).reverse();
  let covered = 0;
  return inOrder(items).filter(({ start }) => {
    for (let span = ahead.at(-1); span && span.start <= start; span = ahead.at(-1)) {
      covered = Math.max(covered, span.end);
      ahead.pop();
    }
    return start >= covered;
  });
}

function inOrder<Item extends Span>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.start - b.start);
}
