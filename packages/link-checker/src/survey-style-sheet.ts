import { urlsInCss } from '@x/html-style/css';
import type { SitePath } from './files.js';
import { type Site, type Survey, Surveyor } from './survey.js';

export function surveyStyleSheet(site: Site, path: SitePath, css: string): Survey {
  const surveyor = new Surveyor(site, path, new Set());
  const base = site.urls.urlOf(path);
  for (const { url: raw, kind, start, end } of urlsInCss(css)) {
    // `#id` names an element of whichever page uses the sheet.
    if (raw === '' || raw.startsWith('#')) continue;
    const url = URL.parse(raw, base)?.href ?? null;
    surveyor.check({
      raw,
      url,
      start,
      end,
      wants: kind === 'stylesheet' ? 'style-sheet' : 'picture',
    });
  }
  return surveyor.survey;
}
