import type { Markup } from '../markup/markup.js';

/** The language tag that a page declares. `more` are further statements, to fall back on. */
export function findLanguage(markup: Markup, ...more: (string | undefined)[]): string | null {
  const stated = [
    markup.language,
    ...markup.meta('content-language', 'og:locale', 'dc.language', 'language'),
    ...more,
  ];
  for (const value of stated) {
    const tag = (value?.split(',', 1)[0] ?? '').replaceAll('_', '-');
    if (tag.length < 100 && /^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i.test(tag)) return tag;
  }
  return null;
}
