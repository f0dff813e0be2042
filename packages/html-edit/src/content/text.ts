// Changes inside a text node, which may be written in several places with markup between them.
import type { Span, Text } from '@x/html-ast';
import { Tokenizer } from '@x/html-tokenizer';
import { decodesReferences, textModeOf } from '../elements.js';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { escapeText, withNewlines } from '../writing/escape.js';
import { decode, type Place, type Stretch, toSource } from '../writing/stretch.js';

const CDATA_OPEN = '<![CDATA[';
const CDATA_CLOSE = ']]>';

/** Where a text is written. Null if other nodes are written in between, as in a table. */
export function stretchesOf({ html, document }: Source, node: Text): Stretch[] | null {
  const { start, end, text, parent } = node;
  const mode = textModeOf(parent, document.scripting);
  // Decoding only ever shortens text, so one as long as its source has no markup in it.
  if (mode !== 'data' || end - start === text.length) {
    return [{ start, end, text, place: decodesReferences(mode) ? 'text' : 'raw' }];
  }

  const isForeign = parent?.type === 'element' && parent.namespace !== 'html';
  const stretches: Stretch[] = [];
  const add = (from: number, to: number, place: Place) => {
    stretches.push({ start: from, end: to, place, text: decode(html.slice(from, to), place) });
  };
  const onText = (token: Span) => {
    let from = start + token.start;
    const written = html.slice(from, start + token.end);
    if (isForeign && written.startsWith(CDATA_OPEN)) {
      const close = written.endsWith(CDATA_CLOSE) ? CDATA_CLOSE.length : 0;
      add(from + CDATA_OPEN.length, start + token.end - close, 'cdata');
      return;
    }
    for (const { index, 0: dropped } of written.matchAll(isForeign ? /<\/>/g : /<\/>|\0/g)) {
      add(from, start + token.start + index, 'text');
      from = start + token.start + index + dropped.length;
    }
    add(from, start + token.end, 'text');
  };
  const tokenizer = new Tokenizer({ onText, inForeignContent: () => isForeign });
  tokenizer.write(html.slice(start, end));
  tokenizer.end();
  return stretches.map((stretch) => stretch.text).join('') === text ? stretches : null;
}

/** The changes that take a text out, and leave any tags in between. */
export function removeText(node: Text, stretches: readonly Stretch[]): Change[] {
  return stretches.map(({ start, end, place }) => ({
    start: place === 'cdata' ? start - CDATA_OPEN.length : start,
    end: place === 'cdata' ? Math.min(end + CDATA_CLOSE.length, node.end) : end,
    text: '',
    verbatim: place === 'raw',
  }));
}

/** The changes that make sorted replacements in a text. */
export function changeText(
  { html, newline }: Source,
  stretches: readonly Stretch[],
  replacements: readonly Replacement[],
): Change[] {
  const shares = share(stretches, replacements);
  return stretches.flatMap((stretch, index) =>
    toSource(html, stretch, shares[index] ?? []).map(({ start, end, text }) => ({
      start,
      end,
      text: spell(text, stretch.place, newline, html.slice(end, end + 2), html[start - 1]),
      verbatim: stretch.place !== 'text',
    })),
  );
}

/** Gives each stretch its part of the replacements. New text goes where the old began. */
function share(
  stretches: readonly Stretch[],
  replacements: readonly Replacement[],
): Replacement[][] {
  let next = 0;
  let offset = 0;
  return stretches.map(({ text: { length } }) => {
    const own: Replacement[] = [];
    for (; next < replacements.length; next++) {
      const { start, end, text } = replacements[next] as Replacement;
      if (start >= offset + length && end > offset + length) break;
      own.push({
        start: Math.max(start - offset, 0),
        end: Math.min(end - offset, length),
        text: start < offset ? '' : text,
      });
      if (end > offset + length) break;
    }
    offset += length;
    return own;
  });
}

function spell(text: string, place: Place, newline: string, after: string, before = ''): string {
  if (place === 'text') return escapeText(text, newline);
  // What could close a CDATA section, alone or with its neighbours, is written outside it.
  const mayClose = text.includes('\r') || (before + text + after).includes(']>');
  if (place === 'raw' || !mayClose) return withNewlines(text, newline);
  return CDATA_CLOSE + escapeText(text, newline) + CDATA_OPEN;
}
