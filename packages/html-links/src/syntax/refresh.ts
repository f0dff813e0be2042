import { encode } from '@x/percent';
import type { LinkKind } from '../types.js';
import { cleanUrl, type Part, partAt, skip } from './part.js';

const DELAY = /^[\t\n\f\r ]*[\d.]+(?=[\t\n\f\r ;,])[\t\n\f\r ]*[;,]?[\t\n\f\r ]*/;
const LABEL = /(?:url[\t\n\f\r ]*=[\t\n\f\r ]*)?/iy;

/**
 * The URL in `5; url='next.html'`, where the label and the quotes are optional.
 * https://html.spec.whatwg.org/#shared-declarative-refresh-steps
 */
export function refresh(text: string, kind: LinkKind): Part[] {
  const delayEnd = DELAY.exec(text)?.[0].length;
  if (delayEnd === undefined) return [];
  const start = skip(LABEL, text, delayEnd);
  const quote = text[start];
  if (quote !== '"' && quote !== "'") {
    const spell = start > delayEnd ? spellUnquoted : spellUnlabelled;
    return [partAt(text, { start, end: text.length }, kind, spell)];
  }
  const closer = text.indexOf(quote, start + 1);
  const span = { start: start + 1, end: closer < 0 ? text.length : closer };
  return [partAt(text, span, kind, (url) => url.replaceAll(quote, encode(quote)))];
}

function spellUnquoted(url: string): string {
  return cleanUrl(url).replace(/^["']/, (quote) => encode(quote));
}

/** Adds the label if the start of the URL would be taken for it, or for a separator. */
function spellUnlabelled(url: string): string {
  const text = spellUnquoted(url);
  return /^(?:[;,]|url[\f ]*=)/i.test(text) ? `url=${text}` : text;
}
