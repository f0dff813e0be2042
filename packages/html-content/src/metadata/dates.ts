import { attribute } from '@x/html-core/nodes';
import { endsSentence } from '../page/text.js';
import { Mark } from '../page/types.js';
import type { Declared } from './declared.js';
import { bylineIn } from './names.js';
import { findDates, parseDate } from './parse-date.js';
import { asStatement, type Shown } from './shown.js';
import { shortText } from './strings.js';

export interface Dates {
  published: string | null;
  modified: string | null;
}

interface Sighting {
  iso: string;
  weight: number;
  /** What its label says that it is the date of, if anything. */
  isUpdate: boolean;
  isPosting: boolean;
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
const SURE_WEIGHT = 0.7;

const LABEL_LENGTH = 25;
const DAY = 24 * 60 * 60 * 1000;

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
  const [dayInAddress] = parse([inAddress]);
  return {
    published:
      borneOut(published) ??
      overruling(published[0], seen) ??
      published[0] ??
      seen.find(({ iso }) => dayOf(iso) === dayInAddress)?.iso ??
      nearest(false) ??
      dayInAddress ??
      null,
    modified: borneOut(modified) ?? modified[0] ?? nearest(true) ?? null,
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
  return days <= 1 || shown.isPosting ? shown.iso : undefined;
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
    const label = `${labelIn(shown.textBefore(box))} ${shortText(element).slice(0, LABEL_LENGTH)}`;
    if (NOT_OF_THE_PAGE.test(label)) return [];
    const weight = asStatement(shown.nearnessOf(box), box) * (shown.isInProse(box) ? 0.25 : 1.2);
    return { iso, weight, ...kindOf(UPDATED.test(label) ? label : `${label} ${names}`) };
  });
}

function datesIn({ lines }: Shown, language: string): Sighting[] {
  return lines.flatMap(({ block, text, nearness }, at) => {
    if (block.digits < 5) return [];
    return findDates(text, language).flatMap(({ iso, index }) => {
      const previous = lines[at - 1]?.text ?? '';
      const label = labelIn(
        index > 0 || previous.length > LABEL_LENGTH ? text.slice(0, index) : previous,
      );
      if (NOT_OF_THE_PAGE.test(label)) return [];
      const kind = kindOf(label);
      if (kind.isPosting || block.box.marks & Mark.Byline) {
        return { iso, weight: 1.15 * asStatement(nearness, block.box), ...kind };
      }
      // In a sentence, it is the date of something that the page tells of.
      const isTold =
        !kind.isUpdate && index > 12 && endsSentence(block) && bylineIn(text, '') === null;
      return { iso, weight: nearness * (isTold ? 0.25 : block.length > 60 ? 0.5 : 1), ...kind };
    });
  });
}

/** The end of the text before a date, back to any other date. */
function labelIn(before: string): string {
  return before.slice(-LABEL_LENGTH).replace(/.*\d{4}/, '');
}

function kindOf(label: string): Pick<Sighting, 'isUpdate' | 'isPosting'> {
  const isPosting = POSTED.test(label);
  return { isPosting, isUpdate: !isPosting && UPDATED.test(label) };
}
