import { words } from '@x/html-core/ascii';
import { parseDate } from './parse-date.js';
import { type Sighting, sightings } from './sightings.js';
import type { Sources } from './sources.js';

export interface Dates {
  published: string | null;
  modified: string | null;
}

const PUBLISHED =
  /* @__PURE__ */ words(`article:published_time og:article:published_time og:published_time article:published
  citation_publication_date citation_date datepublished dcterms.issued dc.date.issued dcterms.created
  dc.date.created parsely-pub-date sailthru.date pubdate publishdate publish_date publish-date
  publication_date published_time published_at dc.date dcterms.date date`);

const MODIFIED =
  /* @__PURE__ */ words(`article:modified_time og:article:modified_time og:updated_time article:modified
  datemodified dcterms.modified dc.date.modified last-modified lastmod`);

/** Below this, a date is more likely to be of something that the page mentions. */
const MIN_WEIGHT = 0.3;
const SURE_WEIGHT = 0.7;

const DAY = 24 * 60 * 60 * 1000;

/** A declared date is taken if the page also shows it, or shows none that outranks it. */
export function findPageDates({ markup, subjects, shown, language, url }: Sources): Dates {
  const parse = (values: (string | undefined)[]) =>
    values.flatMap((value) => (value && parseDate(value, language)) || []);
  const published = parse([
    ...subjects.texts('datePublished').slice(0, 1),
    ...markup.meta(...PUBLISHED),
    ...['datePublished', 'dateCreated', 'uploadDate'].flatMap((name) => subjects.texts(name)),
  ]);
  const modified = parse([
    ...subjects.texts('dateModified').slice(0, 1),
    ...markup.meta(...MODIFIED),
    ...subjects.texts('dateModified'),
  ]);
  const seen = sightings(shown, language);
  const seenDays = new Set(seen.map(({ iso }) => dayOf(iso)));
  const alsoShown = (dates: string[]) => dates.find((date) => seenDays.has(dayOf(date)));
  const nearest = (isUpdate: boolean) =>
    seen.find((date) => date.isUpdate === isUpdate && date.weight >= MIN_WEIGHT)?.iso;
  const [dayInUrl] = parse([
    /\/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)/.exec(url?.pathname ?? '')?.[1],
  ]);
  return {
    published:
      alsoShown(published) ??
      overruling(published[0], seen) ??
      published[0] ??
      seen.find(({ iso }) => dayOf(iso) === dayInUrl)?.iso ??
      nearest(false) ??
      dayInUrl ??
      null,
    modified: alsoShown(modified) ?? modified[0] ?? nearest(true) ?? null,
  };
}

/**
 * A date right at the headline that outranks a declared one: an earlier one, since systems declare
 * when they imported a page, or the next day, which is the same moment in the page's own time zone.
 */
function overruling(declared: string | undefined, seen: Sighting[]): string | undefined {
  const shown = seen.find(({ isUpdate }) => !isUpdate);
  if (!declared || !shown || shown.weight < SURE_WEIGHT) return undefined;
  const days = (Date.parse(dayOf(shown.iso)) - Date.parse(dayOf(declared))) / DAY;
  const isLocal = /[+-](?!00)\d\d:\d\d$/.test(declared);
  return days <= (isLocal ? 0 : 1) || shown.isPosting ? shown.iso : undefined;
}

function dayOf(iso: string): string {
  return iso.slice(0, 10);
}
