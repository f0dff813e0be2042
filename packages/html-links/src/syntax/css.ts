import { hexEscape, urlsInCss } from '@x/html-style/css';
import type { LinkKind } from '../types.js';
import type { Part } from './part.js';

/** The URLs of a style sheet. `usual` is the kind of those that are no font and no import. */
export function* css(text: string, usual: LinkKind): Generator<Part> {
  for (const { start, end, url, kind, quote } of urlsInCss(text)) {
    yield {
      start,
      end,
      raw: url,
      kind: kind === 'image' ? usual : kind,
      // Chromium writes the query of an `@import` in UTF-8, whatever the page's encoding.
      isUtf8: kind === 'stylesheet',
      spell: (other) => spell(other, quote || `"'() `),
    };
  }
}

/** Also takes the meaning out of `</style` and `]]>`, which would end the style sheet. */
function spell(url: string, delimiters: string): string {
  return url
    .replace(/[\\"'() ]/g, (char) => (`\\${delimiters}`.includes(char) ? `\\${char}` : char))
    .replace(/(?<=<)\/(?=style)|(?<=\]\])>/gi, '\\$&')
    .replace(/\p{Cc}/gu, hexEscape);
}
