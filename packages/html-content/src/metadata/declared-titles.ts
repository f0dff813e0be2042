// The titles that a page declares, without what its publishing system added or cut off.
import { decodeHTMLStrict } from 'entities/decode';
import { tidy } from '../markup/strings.js';
import type { Thing } from '../markup/thing.js';
import { MAX_TITLE_LENGTH } from '../page/head.js';
import type { Headings } from './headings.js';
import { BAR, mainPart, partsOf, piecesOf, type Site } from './site.js';
import type { Sources } from './sources.js';
import { squash } from './strings.js';

/** The surest first. */
export interface Titles {
  /** As written. */
  stated: string[];
  /** Without the site's name, where that is known. */
  cut: string[];
  /** The surest, without anything that looks like a site or a section. */
  best: string | undefined;
}

/** What a system leaves in a title when it escapes HTML twice, or takes it for text. */
const LEFTOVER = /&#?\w{1,10};|<\/?(?:b|br|em|i|span|strong|su[bp])(?: [^<>]*|\/)?>/gi;

/** Search engines long refused a longer `headline`, so systems cut it here. */
const HEADLINE_LENGTH = 110;

export function declaredTitles(sources: Sources, site: Site, headings: Headings): Titles {
  const { markup, subjects } = sources;
  const headlineOf = (things: Thing[]) =>
    things.flatMap((thing) => thing.text('headline') ?? []).slice(0, 1);
  const shown = () =>
    headings.all.length > 0 ? headings.all.map(({ whole }) => whole) : [markup.title];
  const all = [
    ...headlineOf(subjects.things.filter(({ element }) => !element)),
    ...markup
      .meta('citation_title', 'og:title', 'twitter:title', 'dc.title', 'dcterms.title')
      .slice(0, 5),
    ...headlineOf(subjects.things.filter(({ element }) => element)),
    ...subjects.texts('alternativeHeadline').slice(0, 1),
    markup.title,
  ].flatMap((title) => asText(title.slice(0, MAX_TITLE_LENGTH), shown) || []);
  const stated = all.map((title) => (mayBeCut(title) ? uncut(title, [...shown(), ...all]) : title));
  const cut = stated.map((title) => site.cutFrom(title)).filter((title) => !site.isNamed(title));
  return { stated, cut, best: cut[0] && ownPart(cut[0], sources) };
}

/** A page about HTML may mean `&nbsp;` or `<br>`, and then it shows them too. */
function asText(title: string, shown: () => string[]): string {
  const plain = title.replace(LEFTOVER, (found) => {
    if (shown().some((text) => text.includes(found))) return found;
    if (found.startsWith('&')) return decodeHTMLStrict(found);
    if (/^<br/i.test(found)) return ' ';
    return title.includes('</') ? '' : found;
  });
  return tidy(plain);
}

function mayBeCut(title: string): boolean {
  const isAtLimit = title.length <= HEADLINE_LENGTH && title.length >= HEADLINE_LENGTH - 1;
  return isAtLimit || /(?:…|\.\.\.)$/.test(title);
}

/** The whole of a title that was cut short, if the page has that elsewhere. */
function uncut(title: string, others: string[]): string {
  const start = squash(title);
  const whole = start && others.find((other) => squash(other).startsWith(start) && other !== title);
  return whole && squash(whole) !== start ? whole : title;
}

/** A title with parts left may still name the site or a section, but those have short names. */
function ownPart(title: string, { markup, subjects }: Sources): string {
  const ending = (partsOf(title).at(-1) ?? '').split(' ');
  const endsInClause = subjects.isNews && ending.length > 3;
  if (BAR.test(title) || (title === markup.title && !endsInClause)) return mainPart(title);
  // What stands between a long title and the site's name in `<title>` is mostly a section.
  const rest = piecesOf(title).slice(0, -2).join('');
  const isBeforeSite = title !== markup.title && markup.title.startsWith(title);
  const isSection =
    ending.length === 1 && rest.split(' ').length > 3 && !/\d/.test(title.slice(rest.length));
  return isBeforeSite && isSection ? rest : title;
}
