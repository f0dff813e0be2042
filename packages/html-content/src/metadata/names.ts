// Gets the names of people out of a byline, in steps: drop the lead, cut off what follows the names,
// split the list, and keep the parts that can be names.
import { words } from '@x/html-core/ascii';
import { tidy } from '../markup/strings.js';
import { withoutLead } from './leads.js';
import { findDates } from './parse-date.js';
import { fold, hasLetter, startsWithCapital, startsWithSmall, trimmed } from './strings.js';

/** Each finds the start of something that follows the names. */
const ENDINGS = [
  // A divider
  / [–—/] |[|｜•⋅»]|(?<![一-鿿])·|- /,
  // A bracket, unless it holds a nickname in the middle of a name
  /\((?![A-Z][a-z]+\) [A-Z][a-z]+(?:$|,| and ))|（/,
  // Another credit, as in "Ann Lee. Photos by Bo Chen"
  /(?<=\S{3})\. \S+ by /,
  // A word that leads to a date or a section
  / (?:on|am|in|at|updated|published|posted|last updated|reviewed|edited|aktualisiert)[ :]/i,
  // A job on the next line
  /(?<=\S \S{1,30}) (?:staff|contributing|senior) (?:writer|reporter)/i,
  // An employer after a full name
  /(?<=\S \S{1,30}) (?:for|from|für) /,
  // A date that starts with its month, its day or its year
  / [^\s\d]{3,9} \d\d?(?:st|nd|rd|th)?,? \d{4}/,
  / (?:le |el )?\d\d?[./ -]/,
  / \d{4}[./年-]/,
];

const SEPARATOR = / ?[,;、，،] ?(?:(?:and|&) )?| (?:and|und|et|&|и|och|og) /i;

const DEGREE =
  /^(?:(?:[A-Z]\.?){2,6}(?:-[A-Z]+)?®?|Ph\.? ?D\.?|[BM]\.?Sc\.?|M\.?Ed\.?|Psy\.?D\.?|Pharm\.?D\.?|Esq\.?)$/;
const SUFFIX = /^(?:Jr|Sr|Inc|Ltd|II|III|LLC)\.?$/;

/** That of a sentence, after a surname that is too long to be an abbreviation. */
const FULL_STOP = /(?<= [A-Z][a-z]{4,30})\.$/;

/** Chinese, Japanese and Korean put "reporter" after the name. */
const TRAILING_JOB = /(?<=\S{2}) ?(?:기자|특파원|記者|记者)$/;

const JOBS =
  /* @__PURE__ */ words(`editor writer reporter correspondent contributor manager director
  founder officer expert specialist analyst engineer president columnist head lead senior professor
  attorney psychologist redakteur redakteurin`);

const EMPLOYERS = /* @__PURE__ */ words(`university universität université universidad college
  institute institut department laboratory foundation`);

/** The small words inside names. */
const PARTICLES = /* @__PURE__ */ words(`van von v. de der den del della di da das do dos du la le
  el al bin ben ten ter zu y e`);

/** Placeholders, and labels that sit where a name would. */
const NO_NAMES =
  /* @__PURE__ */ words(`admin administrator webmaster author authors autor autorin by
  von vor unknown anonymous null undefined none user guest home profile post posts publisher mehr stand
  register login default`);

/** What starts the text of a link or a button, and no name. */
const NO_FIRST_NAMES =
  /* @__PURE__ */ words(`articles about meet view see more read all alle alles log
  sign über written posted reviewed updated published edited photo photos foto fotos follow share joined
  privacy request contact subscribe visit try explore register terms account category`);

/** Or the number of a section. */
const VERSION = /^(?:v|version |release )?\d+(?:\.\d+)+/i;

const MAX_WORDS = 6;
const MAX_LENGTH = 300;

/** The names in a text that is known to give some. */
export function namesIn(byline: string): string[] {
  if (byline.length > MAX_LENGTH || /^(?:https?:|www\.|[/#@{])/.test(byline)) return [];
  const names: string[] = [];
  for (const part of partsOf(upToEnding(withoutLead(byline)))) {
    const name = trimmed(part, ' :,–—-')
      .replace(TRAILING_JOB, '')
      .replace(FULL_STOP, '')
      .replace(/^Author (?=\S+ )/, '');
    const isFirst = names.length === 0;
    if (!isFirst && hasWord(name, JOBS)) break;
    if (!isFirst && SUFFIX.test(name)) names.push(`${names.pop()}, ${name}`);
    else if (isName(name) && (isFirst || !DEGREE.test(name))) names.push(name);
  }
  return names;
}

function upToEnding(text: string): string {
  const ends = ENDINGS.map((ending) => text.search(ending)).filter((index) => index !== -1);
  return text.slice(0, Math.min(text.length, ...ends));
}

/** "Department of Trade and Industry" is one name, and so is one that ends in "& i" or "& Co". */
function partsOf(list: string): string[] {
  return /^[^,;]+ (?:(?:of|for|für) [^,;]+ (?:and|und|&) \S+|& \S\S?\.?)$/.test(list)
    ? [list]
    : list.split(SEPARATOR);
}

function hasWord(text: string, known: ReadonlySet<string>): boolean {
  return fold(text)
    .split(' ')
    .some((word) => known.has(word));
}

/** Whether a line under a name says what that person does, or where. */
export function isAffiliation(text: string): boolean {
  return hasWord(text, JOBS) || hasWord(text, EMPLOYERS);
}

function isName(text: string): boolean {
  const parts = text.toLowerCase().split(' ');
  if (parts.length > MAX_WORDS || !hasLetter(text) || /\S@\S|[:?!©={}<>]/.test(text)) return false;
  if (/^\S{3,9} \d\d?$/.test(text) && findDates(`${text}, 2000`, '').length > 0) return false;
  if (/^\S{3,9} \d{4}$/.test(text) && findDates(`1 ${text}`, '').length > 0) return false;
  if (VERSION.test(text)) return false;
  return !NO_NAMES.has(text.toLowerCase()) && !NO_FIRST_NAMES.has(parts[0] ?? '');
}

/** Two to four words with capitals, and perhaps particles between them. */
export function isFullName(text: string): boolean {
  if (text.length >= 60 || /[\d,;&/|@#$%*+_"“”«»[\]()]/.test(text)) return false;
  const parts = text.split(' ').filter((word, at) => at === 0 || !PARTICLES.has(word));
  const last = parts.at(-1) ?? '';
  if (parts.length < 2 || parts.length > 4 || !parts.every(startsWithCapital)) return false;
  return text.endsWith(last) && last !== last.toUpperCase() && !last.endsWith('.') && isName(text);
}

/** For text that is not marked as a name: "By Ann Lee" has one, and "By the way" has not. */
export function looksLikeName(name: string): boolean {
  const parts = name.replace(/^the | (?:editors|staff|team)$/g, '').split(' ');
  if (parts.length === 1) return !/[.。]$/.test(name);
  return !startsWithSmall(parts[0] ?? '') && !startsWithSmall(parts.at(-1) ?? '');
}

/** Catalogues write "Ruiz Vega, Marta" for one person. */
export function givenNameFirst(name: string): string {
  const [surname, given, suffix, more] = name.split(',', 4).map((part) => part.trim());
  if (!surname || !given || more !== undefined || SUFFIX.test(given)) return name;
  if (suffix === undefined) return `${given} ${surname}`;
  return SUFFIX.test(suffix) ? `${given} ${surname}, ${suffix}` : name;
}

/** Joins the texts of elements. A full name that has one to itself ends there, unless a list goes on. */
export function joinPieces(pieces: string[]): string {
  let text = '';
  let afterName = false;
  for (const piece of pieces) {
    const plain = tidy(piece);
    text += afterName && (startsWithCapital(plain) || /^\d/.test(plain)) ? ` | ${piece}` : piece;
    if (plain !== '') afterName = isFullName(withoutLead(plain));
  }
  return tidy(text);
}

export function distinct(names: string[]): string[] {
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}
