import { Mark } from '../page/types.js';
import type { Declared } from './declared.js';
import type { Shown } from './shown.js';
import { fold, textOfBlock } from './strings.js';

const SEPARATOR = /( (?:[-–—·•»«›>/~]|::?|\/\/|--) | ?[|｜] ?)/;

const MAX_LENGTH = 1000;

/** The site's name: as declared, or else the part of the title that is not the page's own. */
export function findSiteName(declared: Declared, title: string | null): string | null {
  const [stated] = declaredSiteNames(declared);
  if (stated || !title) return stated ?? null;
  const parts = partsOf(declared.title);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const isOwn = (part: string) => fold(title).includes(fold(part));
  if (isOwn(first) === isOwn(last)) return null;
  return isOwn(first) ? last : first;
}

function declaredSiteNames(declared: Declared): string[] {
  return [
    ...declared.meta('og:site_name'),
    ...declared.graph.siteNames(),
    ...declared.meta('application-name'),
    ...declared.item('publisher'),
  ];
}

export function findTitle(declared: Declared, { page }: Shown, host: string): string | null {
  const sites = new Set(
    [...declaredSiteNames(declared), host, ...host.split('.').slice(0, -1)].map(squash),
  );
  const isSite = (text: string) => sites.has(squash(text));
  const stated = [
    declared.graph.first('headline'),
    ...declared.meta('citation_title og:title twitter:title dc.title dcterms.title').slice(0, 5),
    declared.item('headline')[0],
    declared.title,
  ].flatMap((title) => title?.slice(0, MAX_LENGTH) || []);

  const headline = page.blocks[page.headline];
  const headings = page.blocks
    .filter(
      (block) =>
        block === headline ||
        (block.level > 0 &&
          block.level <= 3 &&
          !(block.box.marks & (Mark.Navigation | Mark.Footer | Mark.Aside))),
    )
    .slice(0, 50)
    .map((block) => ({ block, text: textOfBlock(block).replace(/ ?[¶#§🔗]$/u, '') }))
    .filter(({ text }) => fold(text) !== '' && !isSite(text));
  const shown = headings.find(({ block }) => block === headline);
  const titles = stated
    .map((title) => withoutSite(title, isSite))
    .filter((title) => !isSite(title));

  const isStated = (text: string) =>
    [...stated, ...titles].some(
      (title) =>
        fold(title) === fold(text) || partsOf(title).some((part) => fold(part) === fold(text)),
    );
  const borneOut = (text: string) => headings.some((heading) => fold(heading.text) === fold(text));
  if (shown && isStated(shown.text)) return withoutSite(shown.text, isSite);
  if (shown?.block.level === 1) return withoutSite(shown.text, isSite);
  const confirmed = titles.find(borneOut);
  if (confirmed) return confirmed;
  if (shown && shown.block.level > 0) return shown.text;
  const [best] = titles;
  if (best === declared.title) return mainPart(best);
  return best ?? headings[0]?.text ?? stated[0] ?? null;
}

function squash(text: string): string {
  return fold(text).replaceAll(' ', '');
}

function partsOf(title: string): string[] {
  return title.split(SEPARATOR).filter((_, index) => index % 2 === 0);
}

/** Cuts the site's name from either end, along with a slogan that follows it. */
function withoutSite(title: string, isSite: (text: string) => boolean): string {
  const pieces = title.split(SEPARATOR);
  for (let at = 2; at < pieces.length; at += 2) {
    const [before, after] = [pieces.slice(0, at - 1).join(''), pieces.slice(at).join('')];
    if (isSite(before)) return after;
    if (isSite(after) || isSite(pieces[at] ?? '')) return before;
  }
  return title;
}

/** For a title with a site's name that nothing else gives away: it is the shorter end. */
function mainPart(title: string): string {
  const pieces = title.split(SEPARATOR);
  if (pieces.length === 1) return title;
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  return (
    pieces.length === 3 && last.length > 2 * first.length ? pieces.slice(2) : pieces.slice(0, -2)
  ).join('');
}
