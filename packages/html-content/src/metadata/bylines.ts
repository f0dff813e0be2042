// The authors that a page shows.
import { words } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import { piecesOf } from '../markup/strings.js';
import { endsSentence, endsWithColon, textOf, textOfLeaf } from '../page/text.js';
import { type Box, type Leaf, Mark } from '../page/types.js';
import { type Signature, withoutCards } from './cards.js';
import { type Byline, bylineIn, mayHaveLead } from './leads.js';
import {
  distinct,
  isAffiliation,
  isFullName,
  joinPieces,
  looksLikeName,
  namesIn,
} from './names.js';
import { asStatement, BY_HEADLINE, blockOf, type Line, type Shown } from './shown.js';
import { fold, startsWithSmall } from './strings.js';

/** Who a source says the authors are, and how far it is to be trusted. */
export interface Claim {
  names: string[];
  weight: number;
}

type Signed = Claim & Signature;

const AUTHOR_NAME =
  /author|byline|autor(?:in|en|es|[ae])?(?![a-z])|autor(?:en)?(?:name|info|box|link|zeile)|auteur|(?<!type)writer|creator|user-?name|poster(?:$|\s)|posted-?by/i;
const NOT_THE_NAME =
  /bio\b|desc|date|time|role|job|position|avatar|image|social|label|comment|review|authori[tz]/i;
const AUTHOR_PAGE =
  /\/(?:authors?|autor(?:en|in|es)?|auteurs?|profiles?|members?|users?|u|contributors?|writers?|staff|team|people|by)\/[^/]/;
const NO_AUTHOR_PAGE =
  /log-?(?:in|out)|sign[-_]?(?:in|up)|register|password|\/licenses\/|\/team\/.*\/./i;
const TOPIC = /categor|kategorie|tags?\b|topics?\b|thema|themen|rubri|section/i;
const CHECKED_BY = /(?:reviewed|edited|checked) by ?:?$/i;
const HELPED = /review|edit|contributions|translat|photo|illustrat/i;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;

/** The id of a heading or a term repeats its words, which may well be "writer". */
const NAMED_AFTER_TEXT = /* @__PURE__ */ words('a dt h1 h2 h3 h4 h5 h6 section');

const MAX_CLAIMS = 40;
const MAX_JOINT_AUTHORS = 40;

/** The surest first. */
export function shownClaims(shown: Shown): Claim[] {
  const signed = withoutCards([...statedClaims(shown), ...markedClaims(shown)], shown.page);
  return [...signed, ...datelineClaims(shown)]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CLAIMS);
}

/** Lines such as "By Ann Lee". */
function statedClaims({ lines }: Shown): Signed[] {
  return keepFound(lines, (line, at) => {
    const { nearness, block, index } = line;
    if (isOfSite(block.box) || block.box.marks & Mark.Caption) return null;
    const byline = mayHaveLead(block) && bylineIn(line.text) && bylineIn(partedText(line));
    if (!byline) return null;
    const named = byline.rest || partedText(lines[at + 1]);
    const names = namesIn(named);
    if (names.length === 0 || !names.every(looksLikeName)) return null;
    if (!byline.isExplicit && isOrdinaryText(line, byline, names)) return null;
    if (!byline.isExplicit && signsLink(line, lines[at - 1])) return null;
    const isPlain = byline.isExplicit || names.every(isFullName);
    const weight = isPlain ? asStatement(nearness, block.box) : nearness;
    return { names, weight, index, path: block.box.path };
  });
}

/** Like `flatMap` with one result or none, which is slow over the thousand lines of a page. */
function keepFound<T>(lines: Line[], find: (line: Line, at: number) => T | null): T[] {
  return lines.map(find).filter((found) => found !== null);
}

/** Whether a box is in the site's own footer, which names its makers and its accounts elsewhere. */
function isOfSite({ marks }: Box): boolean {
  return (marks & Mark.Footer) !== 0 && !(marks & (Mark.Article | Mark.Main | Mark.Byline));
}

/** Far from the headline, a "by" after a link is about another work. */
function signsLink({ block, nearness }: Line, previous: Line | undefined): boolean {
  if (nearness > 0.6 || block.box.marks & Mark.Byline || !previous) return false;
  return previous.block.linkLength === previous.block.length && previous.block.words.length > 2;
}

/** Whether a bare "By" starts a sentence or a heading: "By Monday, it was over", "By size". */
function isOrdinaryText({ block, text }: Line, { rest }: Byline, names: string[]): boolean {
  if (block.box.marks & Mark.Byline) return false;
  const smallWords = (phrase: string) => phrase.split(' ').filter(startsWithSmall).length;
  if (endsSentence(block) && smallWords(rest) >= 2) return true;
  if (names.some(isFullName) || block.links > 0 || YEAR.test(text)) return false;
  return block.level > 0 || smallWords(rest || names.join(' ')) > 0;
}

/** Elements whose class or link says that they name an author. */
function markedClaims(shown: Shown): Signed[] {
  const claims: Signed[] = [];
  // The links of one line name joint authors, and so do full names in like boxes on successive lines.
  const byLine = new Map<Box | null, Signed>();
  const byPlace = new Map<string, Signed>();
  for (const box of shown.page.boxes) {
    const nearness = box.end - box.first > 1 ? 0 : shown.nearnessOf(box);
    const sureness = nearness > 0 ? weightOf(box, shown) : 0;
    if (sureness === 0 || isOfSite(box) || shown.isNearCode(box)) continue;
    const names = namesIn(joinPieces(piecesOf(box.element)));
    if (names.length === 0 || !names.every(looksLikeName)) continue;
    const label = shown.textBefore(box);
    if (CHECKED_BY.test(label)) continue;
    const [index, path] = [blockOf(box), box.path];
    const isLink = box.tagName === 'a';
    const isInRow = nearness > BY_HEADLINE && names.every(isFullName);
    let claim =
      (isLink && byLine.get(box.container)) || (isInRow && byPlace.get(`${path} ${index - 1}`));
    if (!claim) {
      const isPlain = sureness > 0.9 || names.every(isFullName);
      const weight = sureness * (isPlain ? asStatement(nearness, box) : nearness);
      claim = { names, weight, index, path };
      claims.push(claim);
      if (isLink) byLine.set(box.container, claim);
    } else if (claim.names.length < MAX_JOINT_AUTHORS && !HELPED.test(label)) {
      claim.names = distinct([...claim.names, ...names.filter((name) => !isAffiliation(name))]);
    }
    // After a job or an employer comes a place, and no other author.
    if (isInRow && !names.some(isAffiliation)) byPlace.set(`${path} ${index}`, claim);
  }
  return claims;
}

/** How surely an element holds an author's name. */
function weightOf(box: Box, shown: Shown): number {
  const { element, tagName, className, href, isLabelled } = box;
  let weight = weightOfName(className);
  if (href && AUTHOR_PAGE.test(href) && !NO_AUTHOR_PAGE.test(href)) {
    // Any text may link to a person's page. It signs this one only where a byline would be.
    const isPlaced =
      box.marks & Mark.Byline || shown.nearnessOf(box) > (shown.isInProse(box) ? 0.85 : 0.5);
    if (isPlaced || href.includes('/aut')) weight = Math.max(weight, 0.9);
  }
  if (!isLabelled) return weight;
  for (const { name, value } of element.attributes) {
    if (name === 'rel' && value.includes('author')) return 1;
    const isName =
      name === 'id'
        ? !NAMED_AFTER_TEXT.has(tagName) && !(box.marks & Mark.Heading)
        : name === 'itemprop' || name === 'data-testid';
    if (isName) weight = Math.max(weight, weightOfName(value));
  }
  return weight;
}

function weightOfName(name: string): number {
  if (name === '' || !AUTHOR_NAME.test(name) || NOT_THE_NAME.test(name)) return 0;
  return /name/i.test(name) ? 0.95 : 0.8;
}

/** A full name beside the date below the headline, as in "18 March 2024 · Ann Lee". */
function datelineClaims({ lines, page }: Shown): Claim[] {
  const headline = page.blocks[page.headline];
  const titleWords = new Set(fold(headline ? textOf(headline) : '').split(' '));
  const isNew = (name: string) =>
    !fold(name)
      .split(' ')
      .some((word) => titleWords.has(word));
  return keepFound(lines, (line, at) => {
    const { block, nearness } = line;
    if (nearness < 0.75 || block.box.marks & (Mark.Menu | Mark.Caption | Mark.Control)) return null;
    if (block.links > 1 && block.linkLength === block.length && block.digits === 0) return null;
    const mayBeOnlyName = block.level === 0 && !endsWithColon(block);
    const neighbours = mayBeOnlyName ? [lines[at - 1], lines[at + 1]] : [];
    if (block.box.tagName === 'dt' || ![line, ...neighbours].some(isDated)) return null;
    const topics = block.leaves.filter(isTopic).map((leaf) => textOfLeaf(leaf).trim());
    const name = partedText(line)
      .split(/ ?[|•·] ?| [–—/-] /)
      .map((part) => namesIn(part)[0] ?? '')
      .find((part) => isFullName(part) && !topics.includes(part) && isNew(part));
    return name ? { names: [name], weight: 0.42 * nearness } : null;
  });
}

/** Whether a line gives a year, and is no sentence. */
function isDated(line: Line | undefined): boolean {
  if (!line || line.block.digits < 4 || line.text.length >= 80) return false;
  return YEAR.test(line.text) && !(endsSentence(line.block) && line.block.words.length > 7);
}

function isTopic({ box: { element } }: Leaf): boolean {
  return ['href', 'rel', 'class'].some((name) => TOPIC.test(attribute(element, name) ?? ''));
}

function partedText(line: Line | undefined): string {
  return line?.text ? joinPieces(line.block.leaves.map(textOfLeaf)) : '';
}
