// Gets the names of people out of a byline.
import { splitOnWhitespace } from '@x/html-core/ascii';
import { fold, tidy } from './strings.js';

/** What may stand before "by" in a byline. Reviewers, editors and photographers are no authors. */
const WRITTEN = anyOf(`written posted published reported submitted started created compiled
  authored story words text article geschrieben verfasst veröffentlicht gepostet erstellt artikel
  beitrag gastbeitrag kommentar écrit publié posté rédigé escrito publicado scritto geschreven`);
const BY = anyOf('by von vom par por di door av af przez oleh');
const AUTHOR =
  anyOf(`authors? author\\(s\\) contributors? autor(?:in|en|innen|a|es|e|ka)? auteure?s?
  автор yazar 作者 记者 記者 著者 筆者 執筆者 글`);
const WRITTEN_BY = `(?:ein |blog )?${WRITTEN} ${BY}`;

/** The words before a name. */
const LEAD = new RegExp(
  `^(?:(?:${WRITTEN_BY}|${BY})(?: ?: ?| )|(?:${AUTHOR}|text|words|文) ?[:：/／] ?)`,
  'i',
);

/** What may stand before those: a date or a section. After other words, "by" is a sentence's. */
const BEFORE_LEAD = new RegExp(
  [
    `^.{0,90}?(?:\\d|[|•·–—/日]|\\d ?[ap]m|uhr),? (?=(?:by|von|par|por):? |${AUTHOR} ?[:：])`,
    `^.{0,90}?[^\\p{L} ] ?(?=${WRITTEN_BY})`,
    '^(?:posted|published|veröffentlicht) .{0,60}? (?=by |von )',
  ].join('|'),
  'iu',
);

/** A line that only announces the name in the next. */
const LABEL = new RegExp(
  `^(?:${WRITTEN_BY}|${BY}|(?:about the |meet the |über (?:den|die) )?${AUTHOR}) ?[:：]?$`,
  'i',
);

/** Where the names end, and a date, job or employer begins. */
const END = new RegExp(
  [
    / [–—/] |[|•·»(（]|- |(?<=\p{L}{3})\. (?=\p{L}+ by)/u,
    / (?:on|am|in|at|updated|published|posted|last updated|reviewed|edited|aktualisiert)[ :]/,
    /(?<=\S \S{1,30}) (?:for|from|für) /,
    /,? (?:\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|(?:le |el )?\d\d?[./ -]|\d{4}[./年-])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iu',
);

const FULL_NAME =
  /^\p{Lu}[\p{L}'’.-]+(?: (?:\p{Lu}[\p{L}'’.-]*|van|von|de|der)){0,2} \p{Lu}\p{Ll}[\p{L}'’-]*$/u;

const SEPARATOR = / ?[,;、，] ?(?:(?:and|&) )?| (?:and|und|et|&|и) /i;

const DEGREE =
  /^(?:(?:[A-Z]\.?){2,6}(?:-[A-Z]+)?®?|Ph\.? ?D\.?|[BM]\.?Sc\.?|M\.?Ed\.?|Psy\.?D\.?|Pharm\.?D\.?|Esq\.?)$/;
const SUFFIX = /^(?:Jr|Sr|Inc|Ltd|II|III|LLC)\.?$/;
const JOB =
  /\b(?:editor|writer|reporter|correspondent|contributor|manager|director|founder|officer|expert|specialist|analyst|engineer|president|columnist|head of|lead|senior|professor|redakteur(?:in)?)\b/i;

/** Placeholders, and labels that sit where a name would. */
const NO_NAME =
  /^(?:admin(?:istrator)?|authors?|autor(?:in)?|by|von|unknown|anonymous|null|undefined|none|user|guest|home|follow|share|profile|posts?|mehr|stand|(?:articles|about|meet|view|see|more|read|all|log|sign|über|written|posted|reviewed|updated|published|edited|photos?|fotos?)\b.*)$/i;

const MAX_WORDS = 6;
const MAX_LENGTH = 300;

/** The part of a line from "By" or the like on, or null if it has none. */
export function bylineIn(line: string, nextLine: string): string | null {
  if (LABEL.test(line)) return `By ${nextLine}`;
  const rest = LEAD.test(line) ? line : line.replace(BEFORE_LEAD, '');
  return LEAD.test(rest) ? rest : null;
}

/** Whether a byline says more than "By", which could begin any line. */
export function isExplicit(line: string): boolean {
  return /^\p{L}{4}|^\S+ ?[:：]/u.test(line);
}

/** Two to four words with capitals. */
export function isFullName(text: string): boolean {
  return text.length < 60 && FULL_NAME.test(text) && !NO_NAME.test(text);
}

export function namesIn(byline: string): string[] {
  if (byline.length > MAX_LENGTH || /^(?:https?:|www\.|[/#@{])/.test(byline)) return [];
  const [list = ''] = byline.replace(LEAD, '').split(END);
  const names: string[] = [];
  for (const part of list.split(SEPARATOR)) {
    const name = part.replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');
    if (names.length > 0 && JOB.test(name)) break;
    if (names.length > 0 && SUFFIX.test(name)) names.push(`${names.pop()}, ${name}`);
    else if (isName(name) && !(names.length > 0 && DEGREE.test(name))) names.push(name);
  }
  return names;
}

function isName(text: string): boolean {
  return (
    /\p{L}/u.test(text) &&
    !/\S@\S|[:?!©]/.test(text) &&
    !NO_NAME.test(text) &&
    text.split(' ').length <= MAX_WORDS
  );
}

/** For text that is not marked as a name: "By Ann Lee" has one, and "By the way" has not. */
export function looksLikeName(name: string): boolean {
  const words = name.replace(/^the | (?:editors|staff|team)$/g, '').split(' ');
  if (words.length === 1) return !/[.。]$/.test(name);
  return ![words[0], words.at(-1)].some((word) => /^\p{Ll}/u.test(word ?? ''));
}

/** Joins the texts of elements. A full name that has one to itself ends there, unless a list goes on. */
export function joinPieces(pieces: string[]): string {
  let text = '';
  let afterName = false;
  for (const piece of pieces) {
    const words = tidy(piece);
    text += afterName && /^[\p{Lu}\d]/u.test(words) ? ` | ${piece}` : piece;
    if (words !== '') afterName = isFullName(words.replace(LEAD, ''));
  }
  return tidy(text);
}

export function distinct(names: string[]): string[] {
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}

function anyOf(words: string): string {
  return `(?:${splitOnWhitespace(words).join('|')})`;
}
