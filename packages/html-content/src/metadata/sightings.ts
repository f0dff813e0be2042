// The dates that a page shows, and how likely each is to be its own.
import type { Element } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { shortText } from '../markup/strings.js';
import { endsSentence } from '../page/text.js';
import { Mark } from '../page/types.js';
import { bylineIn } from './leads.js';
import { type FoundDate, findDates, parseDate } from './parse-date.js';
import { asStatement, type Line, type Shown } from './shown.js';

export interface Sighting {
  iso: string;
  weight: number;
  /** What its label says that it is the date of, if anything. */
  isUpdate: boolean;
  isPosting: boolean;
}

type Kind = Pick<Sighting, 'isUpdate' | 'isPosting'>;

const UPDATED =
  /updat|modifi|edited|revised|reviewed|aktualisiert|geändert|änderung|\bstand\b|mis à jour|actualiz|atualiz|aggiorn|bijgewerkt|uppdater|oppdater|aktualiz|güncelle|обновл|оновл|تحديث|更新|수정/i;
const POSTED =
  /publi|pubbli|posted|veröffentlicht|erschienen|erstellt|created|geplaatst|yayın|опублик|نشر|发布|發布|公開|配信|입력|등록/i;
const NOT_OF_THE_PAGE =
  /joined|registered|member since|registriert|dabei seit|join date|expires|until|deadline|received|accepted|retrieved|accessed|abgerufen|\bborn\b|\bdied\b|founded/i;

/** A label that says no more than that a date follows. */
const PLAIN_LABEL = /dat[aeu]|fecha|time|zeit|дата|日|时间|時間/i;

/** As in a change log: "Version 1.4.2 (". */
const AFTER_VERSION = /\d\.\d{1,3} ?[(–—-] ?$/;

/** As in a list of works: '"Tea at home" by Ann Lee. ('. */
const AFTER_CITATION = /^["“„«].*\($/;

const DATELINE_END = /^\.? ?(?:[|/(]|[–—-]{1,2}(?! ?\d))/;
const DATELINE_LENGTH = 40;
const DATELINE_WEIGHT = 0.4;

const MIN_WEIGHT = 0.1;
const LABEL_LENGTH = 25;

/** The likeliest first. */
export function sightings(shown: Shown, language: string): Sighting[] {
  return [
    ...inElements(shown, language),
    ...inLines(shown, language),
    ...inDateline(shown, language),
  ]
    .filter(({ weight }) => weight >= MIN_WEIGHT)
    .sort((a, b) => b.weight - a.weight);
}

function inElements(shown: Shown, language: string): Sighting[] {
  const found: Sighting[] = [];
  for (const box of shown.page.boxes) {
    if (box.tagName !== 'time' && box.tagName !== 'abbr') continue;
    const { element } = box;
    const value = statedDate(element);
    const iso = value && shown.nearnessOf(box) > 0 && parseDate(value.trim(), language);
    if (!iso || shown.isNearCode(box)) continue;
    const before = labelIn(shown.textBefore(box));
    const label = `${before} ${shortText(element).slice(0, LABEL_LENGTH)}`;
    if (NOT_OF_THE_PAGE.test(label)) continue;
    const names = `${attribute(element, 'class')} ${attribute(element, 'itemprop')}`;
    const kind = kindOf(UPDATED.test(label) ? label : `${label} ${names}`);
    const isTold = shown.isInProse(box) || (!kind.isPosting && isOtherLabel(before));
    found.push({
      iso,
      weight: asStatement(shown.nearnessOf(box), box) * (isTold ? 0.25 : 1.2),
      ...kind,
    });
  }
  return found;
}

/** That of a `<time>`, or of an `<abbr>` as hAtom has it. https://microformats.org/wiki/hatom */
function statedDate(element: Element): string | null {
  if (element.tagName === 'time') return attribute(element, 'datetime');
  const isDate = /published|updated|date/i.test(attribute(element, 'class') ?? '');
  return isDate ? attribute(element, 'title') : null;
}

function inLines({ lines }: Shown, language: string): Sighting[] {
  const found: Sighting[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.block.digits < 5) continue;
    for (const date of findDates(line.text, language)) {
      const previous = date.index === 0 ? (lines[at - 1]?.text ?? '') : '';
      const label = labelIn(
        previous.length > LABEL_LENGTH ? '' : previous + line.text.slice(0, date.index),
      );
      if (NOT_OF_THE_PAGE.test(label)) continue;
      const kind = kindOf(label);
      found.push({ iso: date.iso, weight: weightIn(line, date, label, kind), ...kind });
    }
  }
  return found;
}

function weightIn(line: Line, date: FoundDate, label: string, kind: Kind): number {
  const { block, nearness } = line;
  if (kind.isPosting || block.box.marks & Mark.Byline)
    return 1.15 * asStatement(nearness, block.box);
  const isTold = !kind.isUpdate && (isOtherLabel(label) || isMentioned(date, line));
  return nearness * (isTold ? 0.25 : block.length > 60 ? 0.5 : 1);
}

/** The start of a report's first paragraph: "OSLO, March 18, 2024 – The harvest has begun". */
function inDateline({ opening }: Shown, language: string): Sighting[] {
  const [date] = findDates(opening, language);
  if (!date || date.index > DATELINE_LENGTH || !DATELINE_END.test(opening.slice(date.end)))
    return [];
  // Dates in brackets are those of a life or an event.
  if (/[(（]/.test(opening.slice(0, date.index))) return [];
  return [{ iso: date.iso, weight: DATELINE_WEIGHT, isUpdate: false, isPosting: false }];
}

/** In a sentence, after a version or a cited work, or in a heading's brackets, it is the date of something that the page tells of. */
function isMentioned({ index, end }: FoundDate, { block, text }: Line): boolean {
  if (bylineIn(text)) return false;
  const others = text.length - (end - index);
  const before = text.slice(0, index);
  if (AFTER_VERSION.test(before) || AFTER_CITATION.test(before)) return true;
  if (block.level > 0 && before.includes('(')) return true;
  return endsSentence(block) && (index > 12 || others > 30);
}

/** Such as "Release day:" or "Next meeting:". */
function isOtherLabel(label: string): boolean {
  return /[a-z] ?: ?$/.test(label) && !PLAIN_LABEL.test(label) && !UPDATED.test(label);
}

/** The end of the text before a date, back to any other date. */
function labelIn(before: string): string {
  return before.slice(-LABEL_LENGTH).replace(/.*\d{4}/, '');
}

function kindOf(label: string): Kind {
  const isPosting = POSTED.test(label);
  return { isPosting, isUpdate: !isPosting && UPDATED.test(label) };
}
