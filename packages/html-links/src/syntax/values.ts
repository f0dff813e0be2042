// The URLs in the value of an attribute, and how each syntax spells a new one.
import type { UrlPlace } from '@x/html-core/url-places';
import { cleanUrl, trimSpan, urlsIn } from '@x/html-core/url-syntax';
import { encode } from '@x/percent';
import { css } from './css.js';
import type { Part, Spell } from './part.js';

const SPELLINGS = {
  url: (url: string) => url,
  list: withoutSpaces,
  values: (url: string) => url.replaceAll(';', '%3B'),
  srcset: spellCandidate,
};

export function* readValue(text: string, { kind, syntax }: UrlPlace): Generator<Part> {
  if (syntax === 'css') {
    // Chromium leaves the page's encoding out of the CSS in an attribute.
    for (const part of css(text, kind)) yield { ...part, isUtf8: true };
    return;
  }
  for (const span of urlsIn(text, syntax)) {
    const { start, end } = trimSpan(text, span);
    const spell =
      syntax === 'refresh' ? refreshSpelling(text.slice(0, span.start)) : SPELLINGS[syntax];
    yield { start, end, raw: text.slice(start, end), kind, isUtf8: false, spell };
  }
}

function withoutSpaces(url: string): string {
  return cleanUrl(url).replace(/[\f ]/g, (space) => encode(space));
}

/** Only a comma at either end separates. The others stay, as servers may tell `,` from `%2C`. */
function spellCandidate(url: string): string {
  const word = withoutSpaces(url);
  if (word === '') {
    throw new RangeError('A URL in a srcset cannot be empty: its size would be read as the URL.');
  }
  return word.replace(/^,|,$/g, '%2C');
}

/** In `5; url='next.html'`, both the label and the quotes are optional. */
function refreshSpelling(before: string): Spell {
  const quote = before.at(-1);
  if (quote === '"' || quote === "'") return (url) => url.replaceAll(quote, encode(quote));
  return (url) => {
    const text = cleanUrl(url).replace(/^["']/, (first) => encode(first));
    // Without a label, the start of the URL could be taken for one, or for a separator.
    return !before.includes('=') && /^(?:[;,]|url[\f ]*=)/i.test(text) ? `url=${text}` : text;
  };
}
