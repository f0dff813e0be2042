import { attribute } from '@x/internal/nodes';
import { Mark } from '../page/types.js';
import type { Declared } from './declared.js';
import { findDates, parseDate } from './parse-date.js';
import type { Shown } from './shown.js';

export interface Dates {
  published: string | null;
  modified: string | null;
}

interface Sighting {
  iso: string;
  weight: number;
  isUpdate: boolean;
}

const PUBLISHED = `article:published_time og:article:published_time og:published_time article:published
  citation_publication_date citation_date datepublished dcterms.issued dc.date.issued dcterms.created
  dc.date.created parsely-pub-date sailthru.date pubdate publishdate publish_date publish-date
  publication_date published_time published_at dc.date dcterms.date date`;

const MODIFIED = `article:modified_time og:article:modified_time og:updated_time article:modified
  datemodified dcterms.modified dc.date.modified last-modified lastmod`;

const UPDATED =
  /updat|modifi|edited|revised|reviewed|aktualisiert|geändert|\bstand\b|mis à jour|actualiz|atualiz|aggiorn|bijgewerkt|обновл|更新/i;
const POSTED = /publi|posted|veröffentlicht|erstellt|created|发布|公開/i;
const NOT_OF_THE_PAGE =
  /joined|registered|member since|registriert|dabei seit|join date|expires|until|deadline/i;

/** Below this, a date is more likely to be of something that the page mentions. */
const MIN_WEIGHT = 0.3;

export function findPageDates(
  declared: Declared,
  shown: Shown,
  language: string,
  address: string,
): Dates {
  const parse = (values: (string | undefined)[]) =>
    values.flatMap((value) => (value && parseDate(value, language)) || []);
  const { graph } = declared;
  const published = parse([
    graph.first('datePublished'),
    ...declared.meta(PUBLISHED),
    declared.item('datePublished')[0],
    graph.first('dateCreated'),
    declared.item('dateCreated')[0],
    graph.first('uploadDate'),
  ]);
  const modified = parse([
    graph.first('dateModified'),
    ...declared.meta(MODIFIED),
    declared.item('dateModified')[0],
  ]);
  const seen = [...timesIn(shown, language), ...datesIn(shown, language)]
    .filter(({ weight }) => weight >= 0.1)
    .sort((a, b) => b.weight - a.weight);
  const seenDays = new Set(seen.map(({ iso }) => dayOf(iso)));
  const borneOut = (dates: string[]) => dates.find((date) => seenDays.has(dayOf(date)));
  const nearest = (isUpdate: boolean) =>
    seen.find((date) => date.isUpdate === isUpdate && date.weight >= MIN_WEIGHT)?.iso;
  const inAddress = /\/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)/.exec(address)?.[1];
  return {
    published:
      borneOut(published) ?? published[0] ?? nearest(false) ?? parse([inAddress])[0] ?? null,
    modified: borneOut(modified) ?? modified[0] ?? nearest(true) ?? null,
  };
}

function dayOf(iso: string): string {
  return iso.slice(0, 10);
}

function timesIn(shown: Shown, language: string): Sighting[] {
  return shown.page.boxes.flatMap((box) => {
    const { element } = box;
    const value = element.tagName === 'time' ? attribute(element, 'datetime') : null;
    const iso = value && parseDate(value.trim(), language);
    if (!iso) return [];
    const names = `${attribute(element, 'class')} ${attribute(element, 'itemprop')}`;
    return {
      iso,
      weight: 1.2 * shown.nearnessOf(box),
      isUpdate: UPDATED.test(names) && !POSTED.test(names),
    };
  });
}

function datesIn({ lines }: Shown, language: string): Sighting[] {
  return lines.flatMap(({ block, text, nearness }, at) => {
    if (block.digits < 5) return [];
    return findDates(text, language).flatMap(({ iso, index }) => {
      const label =
        index > 0
          ? text.slice(Math.max(0, index - 25), index)
          : (lines[at - 1]?.text.slice(-25) ?? '');
      if (NOT_OF_THE_PAGE.test(label)) return [];
      const isMarked = POSTED.test(label) || (block.box.marks & Mark.Byline) !== 0;
      const weight = nearness * (isMarked ? 1.2 : block.length > 60 ? 0.5 : 1);
      return { iso, weight, isUpdate: UPDATED.test(label) };
    });
  });
}
