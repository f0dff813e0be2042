// Changes inside a text node, which may be written in several places with markup between them.
import type { Comment, Span, Text } from '@x/html-ast';
import { decodesReferences } from '../elements.js';
import { scan } from '../reading/scan.js';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { escapeText, withNewlines } from '../writing/escape.js';
import { decode, type Place, type Stretch, toSource } from '../writing/stretch.js';

const CDATA_OPEN = '<![CDATA[';
const CDATA_CLOSE = ']]>';

/** Where a text is written. Null if other nodes are written in between, as in a table. */
export function stretchesOf(source: Source, node: Text | Comment): Stretch[] | null {
  const { markup, xhtml, options } = source;
  const { start, end, text, parent } = node;
  if (node.type === 'comment') return [{ start: start + '<!--'.length, end, text, place: 'raw' }];
  const mode = source.textModeIn(parent);
  const whole: Stretch = { start, end, text, place: decodesReferences(mode) ? 'text' : 'raw' };
  // Decoding only ever shortens text, so one as long as its source has no markup in it.
  if (end - start === text.length) return [whole];
  if (mode !== 'data') return options.xhtml ? aroundSections(markup, whole) : [whole];

  const host = source.hostOf(parent);
  const isForeign = host.type === 'element' && host.namespace !== 'html';
  const stretches: Stretch[] = [];
  const add = (from: number, to: number, place: Place) => {
    stretches.push({ start: from, end: to, place, text: decode(markup.slice(from, to), place) });
  };
  const onText = (token: Span) => {
    let from = start + token.start;
    const written = markup.slice(from, start + token.end);
    if ((isForeign || xhtml) && written.startsWith(CDATA_OPEN)) {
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
  scan(markup.slice(start, end), { onText, inForeignContent: () => isForeign || xhtml }, false);
  return stretches.map((stretch) => stretch.text).join('') === text ? stretches : null;
}

/** In XHTML, the marks of CDATA sections are no part of the text of a `<title>` or `<script>`. */
function aroundSections(markup: string, whole: Stretch): Stretch[] {
  const stretches: Stretch[] = [];
  const add = (start: number, end: number, place: Place) => {
    stretches.push({ start, end, place, text: decode(markup.slice(start, end), place) });
  };
  const written = markup.slice(0, whole.end);
  for (let from = whole.start; ; ) {
    const opener = written.indexOf(CDATA_OPEN, from);
    const closer = opener < 0 ? -1 : written.indexOf(CDATA_CLOSE, opener);
    add(from, closer < 0 ? whole.end : opener, whole.place);
    if (closer < 0) return stretches;
    add(opener + CDATA_OPEN.length, closer, 'cdata');
    from = closer + CDATA_CLOSE.length;
  }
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
  source: Source,
  stretches: readonly Stretch[],
  replacements: readonly Replacement[],
): Change[] {
  const { markup } = source;
  const shares = share(stretches, replacements);
  return stretches.flatMap((stretch, index) =>
    toSource(markup, stretch, shares[index] ?? []).map(({ start, end, text }) => ({
      start,
      end,
      text: spell(text, stretch.place, source, markup.slice(end, end + 2), markup[start - 1]),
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

function spell(text: string, place: Place, source: Source, after: string, before = ''): string {
  if (place === 'text') return escapeText(text, source);
  // What could close a CDATA section, alone or with its neighbours, is written outside it.
  const mayClose = text.includes('\r') || (before + text + after).includes(']>');
  if (place === 'raw' || !mayClose) return withNewlines(text, source.newline);
  return CDATA_CLOSE + escapeText(text, source) + CDATA_OPEN;
}
