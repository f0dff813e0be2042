// The authors that a page shows.
import type { Element } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { textOf } from '../page/text.js';
import { type Box, type Leaf, Mark } from '../page/types.js';
import {
  bylineIn,
  distinct,
  isExplicit,
  isFullName,
  joinPieces,
  looksLikeName,
  namesIn,
} from './names.js';
import { asStatement, type Line, type Shown } from './shown.js';
import { fold, piecesOf } from './strings.js';

/** Who a source says the authors are, and how far it is to be trusted. */
export interface Claim {
  names: string[];
  weight: number;
}

const AUTHOR_NAME =
  /author|byline|autor|auteur|writer|creator|user-?name|poster(?:$|\s)|posted-?by/i;
const NOT_THE_NAME =
  /bio\b|desc|date|time|role|job|position|avatar|image|social|label|comment|review|authori[tz]/i;
const AUTHOR_PAGE =
  /\/(?:authors?|autor(?:en|in|es)?|auteurs?|profiles?|members?|users?|u|contributors?|writers?|staff|people|by)\/[^/]/;
const TOPIC = /categor|kategorie|tags?\b|topics?\b|thema|themen|rubri|section/i;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;

const MAX_CLAIMS = 40;
const MAX_JOINT_AUTHORS = 40;

/** The surest first. */
export function shownClaims(shown: Shown): Claim[] {
  return [...statedClaims(shown), ...markedClaims(shown), ...datelineClaims(shown)]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CLAIMS);
}

/** Lines such as "By Ann Lee". */
function statedClaims({ lines }: Shown): Claim[] {
  return lines.flatMap((line, at) => {
    const { text, nearness, block } = line;
    if (block.box.marks & Mark.Caption || bylineIn(text, '') === null) return [];
    const byline = bylineIn(partedText(line), partedText(lines[at + 1])) ?? '';
    const names = namesIn(byline);
    if (names.length === 0 || !names.every(looksLikeName)) return [];
    const isPlain = isExplicit(byline) || names.every(isFullName);
    return { names, weight: isPlain ? asStatement(nearness, block.box) : nearness };
  });
}

/** Elements whose class or link says that they name an author. */
function markedClaims(shown: Shown): Claim[] {
  const claims: Claim[] = [];
  // The links of one line name joint authors.
  const byLine = new Map<Box | null, Claim>();
  for (const box of shown.page.boxes) {
    const nearness = box.end - box.first > 1 ? 0 : shown.nearnessOf(box);
    const sureness = nearness > 0 ? weightOf(box.element) : 0;
    if (sureness === 0) continue;
    const names = namesIn(joinPieces(piecesOf(box.element)));
    if (names.length === 0 || !names.every(looksLikeName)) continue;
    const isLink = box.element.tagName === 'a';
    const joint = isLink ? byLine.get(box.container) : undefined;
    if (!joint) {
      const isPlain = sureness > 0.9 || names.every(isFullName);
      const claim = { names, weight: sureness * (isPlain ? asStatement(nearness, box) : nearness) };
      claims.push(claim);
      if (isLink) byLine.set(box.container, claim);
    } else if (
      joint.names.length < MAX_JOINT_AUTHORS &&
      !/review|edit/i.test(shown.textBefore(box))
    ) {
      joint.names = distinct([...joint.names, ...names]);
    }
  }
  return claims;
}

/** How surely an element holds an author's name. */
function weightOf({ attributes }: Element): number {
  let weight = 0;
  for (const { name, value } of attributes) {
    if (name === 'rel' && value.includes('author')) return 1;
    if (name === 'href' && AUTHOR_PAGE.test(value)) weight = Math.max(weight, 0.9);
    const isName =
      name === 'class' || name === 'itemprop' || name === 'id' || name === 'data-testid';
    if (isName && AUTHOR_NAME.test(value) && !NOT_THE_NAME.test(value)) {
      weight = Math.max(weight, /name/i.test(value) ? 0.95 : 0.8);
    }
  }
  return weight;
}

/** A full name beside the date below the headline, as in "18 March 2024 · Ann Lee". */
function datelineClaims({ lines, page }: Shown): Claim[] {
  const headline = page.blocks[page.headline];
  const titleWords = new Set(fold(headline ? textOf(headline) : '').split(' '));
  const isNew = (name: string) =>
    !fold(name)
      .split(' ')
      .some((word) => titleWords.has(word));
  return lines.flatMap((line, at) => {
    const { block, nearness } = line;
    if (nearness < 0.75 || block.box.marks & (Mark.Menu | Mark.Caption | Mark.Control)) return [];
    const neighbours = block.level === 0 ? [lines[at - 1], lines[at + 1]] : [];
    if (
      ![line, ...neighbours].some((each) => each && each.text.length < 80 && YEAR.test(each.text))
    )
      return [];
    const topics = block.leaves.filter(isTopic).map((leaf) => textOf({ leaves: [leaf] }).trim());
    const name = partedText(line)
      .split(/ ?[|•·] ?| [–—/-] /)
      .flatMap((part) => namesIn(part).slice(0, 1))
      .find((part) => isFullName(part) && !topics.includes(part) && isNew(part));
    return name ? { names: [name], weight: 0.42 * nearness } : [];
  });
}

function isTopic({ box: { element } }: Leaf): boolean {
  return ['href', 'rel', 'class'].some((name) => TOPIC.test(attribute(element, name) ?? ''));
}

function partedText(line: Line | undefined): string {
  return joinPieces(line?.block.leaves.map((leaf) => textOf({ leaves: [leaf] })) ?? []);
}
