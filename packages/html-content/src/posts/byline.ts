// Reads who wrote a post, from what is around its text.
import { attribute } from '@x/html-core/nodes';
import { holds, lengthOf, type Part } from '../layout/layout.js';
import { tidy } from '../markup/strings.js';
import { isFullName, namesIn } from '../metadata/names.js';
import type { Region } from './regions.js';
import { type Signs, Zone } from './signs.js';
import { NAME, PROFILE_URL, WHEN } from './vocabulary.js';

const MAX_NAME_LENGTH = 60;

/** `ann · 3 May 2024`, or `by Ann Lee on 3 May 2024`. */
const NAME_THEN_DATE =
  /^(?!(?:posted|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b(?! by))(\p{L}\S{1,29}(?= [·•|»] )|(?:posted )?by .{2,40}?(?= on | [·•|»–-] ))/iu;

/** The parts that may tell of the post. Its text tells of other things, unless it is all there is. */
export function partsAround({ body, from, to, isWhole }: Region, signs: Signs): Part[] {
  const parts = signs.layout.parts
    .slice(from, to)
    .filter((part) => !signs.isIn(part, Zone.Quote | Zone.Furniture));
  const outside = parts.filter((part) => !holds(body, part));
  return isWhole ? [...outside, ...parts.filter((part) => holds(body, part))] : outside;
}

export function authorOf(region: Region, signs: Signs): string | null {
  const { layout } = signs;
  const parts = partsAround(region, signs);
  const marked = parts.filter(
    (part) => signs.isAuthor(part) && !signs.isDate(part) && !isSomeoneElse(part, signs),
  );
  // An avatar without a picture shows an initial.
  const names = marked.filter((part) => lengthOf(part) > 1 && !/avatar|sr-only/.test(part.names));
  const likeliest = [
    ...names.filter((part) => NAME.test(part.names) || isProfileLink(part)),
    ...names,
    ...marked,
  ];
  for (const part of likeliest) {
    const name = userName(firstRunOf(part, signs));
    if (name) return name;
  }
  for (const { element } of parts) {
    const name = userName(attribute(element, 'data-author') ?? '');
    if (name) return name;
  }
  // Old engines name nothing, and only set the name off before the text.
  const setOff = parts.find(
    (part) =>
      /^(?:b|cite|strong)$/.test(part.tag) &&
      part.index < (region.isWhole ? region.body.index + 4 : region.body.index) &&
      /^[^:#]{2,30}$/.test(layout.textOf(part)) &&
      !WHEN.test(layout.textOf(part)),
  );
  if (setOff) return userName(layout.textOf(setOff));
  const dated = parts.find((part) => signs.dateRuns.has(part) && !holds(region.body, part));
  const start = (dated && signs.dateRuns.get(dated)?.[0]?.start) ?? 0;
  const before = dated ? layout.lineBefore(start, MAX_NAME_LENGTH) : '';
  if (isFullName(before.trim())) return before.trim();
  const line = dated ? before + layout.lineAfter(start, 80) : '';
  return userName(NAME_THEN_DATE.exec(line)?.[1] ?? '');
}

function isProfileLink({ tag, element }: Part): boolean {
  return tag === 'a' && PROFILE_URL.test(attribute(element, 'href')?.slice(0, 300) ?? '');
}

function isSomeoneElse({ start }: Part, { layout }: Signs): boolean {
  return /(?:edited|modified|last post|reply(?:ing)?|response) (?:by|to)\W*$/i.test(
    layout.lineBefore(start, 30),
  );
}

/** Without a badge or a rank that follows in an element of its own. */
function firstRunOf(part: Part, { layout }: Signs): string {
  const inner = layout.parts[part.index + 1];
  const isLed = inner && holds(part, inner) && inner.start > part.start;
  const lead = isLed ? layout.textOf({ start: part.start, end: inner.start }) : '';
  if (lead && userName(lead)) return lead;
  const isWrapped = inner && holds(part, inner) && /^(?:a|b|cite|strong)$/.test(inner.tag);
  return (isWrapped && layout.textOf(inner)) || layout.textOf(part);
}

/** People call themselves `admin` or `x_42` in a forum, so one word is taken as it is. */
export function userName(written: string): string | null {
  const text = tidy(written.replace(/<\/?[a-z][^<>]{0,200}>/g, '')).replace(
    /(?: (?:says|said|wrote|writes|schrieb|sagt))?:?$/,
    '',
  );
  if (text.length > MAX_NAME_LENGTH || !/[\p{L}\p{N}]/u.test(text)) return null;
  if (/^(?:by|von|par|author|(?:view )?profile|post(?:ed)?(?: by)?)$|^https?:/i.test(text))
    return null;
  const [, handle] = /^(?:(?:posted )?by:? |von )?(\S+)$/i.exec(text) ?? [];
  const isByline = /^(?:by|von|par|por|posted|written)\b|[,(|·•]/i.test(text) || WHEN.test(text);
  return handle ?? (isByline ? (namesIn(text)[0] ?? null) : text);
}
