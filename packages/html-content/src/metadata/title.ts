import { attribute } from '@x/html-core/nodes';
import { MAX_TITLE_LENGTH } from '../page/head.js';
import { TITLE_SEPARATOR } from '../page/headline.js';
import { textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import type { Declared } from './declared.js';
import { fold, tidy } from './strings.js';

/** The names of what a heading may hold beside the title. */
const LABEL =
  /kicker|label|prefix|(?:top|over|roof)-?line|dachzeile|eyebrow|badge|count\b|sub-?(?:title|head|line)/i;

const ASIDE = Mark.Navigation | Mark.Footer | Mark.Aside;
const MAX_HEADINGS = 50;

/** The site's name: as declared, or else the part of the title that is not the page's own. */
export function findSiteName(declared: Declared, title: string | null): string | null {
  const [stated] = declaredSiteNames(declared);
  if (stated || !title) return stated ?? null;
  const parts = partsOf(declared.title);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const isOwn = (part: string) => fold(title).includes(fold(part));
  if (isOwn(first) === isOwn(last)) return null;
  return isOwn(first) ? last : first;
}

function declaredSiteNames(declared: Declared): string[] {
  return [
    ...declared.meta('og:site_name'),
    ...declared.graph.siteNames(),
    ...declared.meta('application-name'),
    ...declared.item('publisher'),
  ];
}

/** `host` is that of the page's address, if it is known. It often spells the site's name. */
export function findTitle(declared: Declared, page: Page, host: string): string | null {
  const names = [...declaredSiteNames(declared), host, ...host.split('.').slice(0, -1)];
  const sites = new Set(names.map(squash).filter(Boolean));
  const isSite = (text: string) => sites.has(squash(text));
  const stated = statedTitles(declared);
  const titles = stated
    .map((title) => withoutSite(title, isSite))
    .filter((title) => !isSite(title));
  const headings = headingsOf(page).filter(({ text }) => fold(text) !== '' && !isSite(text));
  const headline = headings.find(({ block }) => block === page.blocks[page.headline]);
  // A title with parts left may still name the site, or a section of it.
  const isWhole = (title: string) => title !== declared.title && !/[|｜]/.test(title);
  const [best] = titles.map((title) => (isWhole(title) ? title : mainPart(title)));

  if (headline) {
    const { block } = headline;
    const text = withoutSite(headline.text, isSite);
    const wordings = [...titles, ...titles.map(mainPart)];
    const said = new Set([...wordings, ...stated.flatMap(partsOf)].map(fold));
    const pieces = new Set(
      block.leaves.map(({ node }) => fold(node.type === 'text' ? node.text : '')),
    );
    const piece = wordings.find(
      (title) => pieces.has(fold(title)) && title.length > text.length / 2,
    );
    if (block.level === 0 && best && headline.text === declared.title) return best;
    if (said.has(fold(text))) return text.includes(' | ') ? mainPart(text) : text;
    if (piece) return piece;
    if (block.level === 1 && !isSlogan(text, stated, page)) return text;
    // A title that is the same on every page names the site.
    if (block.level > 1 && block.box.marks & Mark.Article && isBare(stated)) return text;
  }
  const shown = new Set(headings.map(({ text }) => fold(text)));
  const borneOut = titles.find((title) => shown.has(fold(title)));
  return borneOut ?? best ?? headline?.text ?? headings[0]?.text ?? stated[0] ?? null;
}

function statedTitles(declared: Declared): string[] {
  return [
    declared.graph.first('headline'),
    ...declared.meta('citation_title og:title twitter:title dc.title dcterms.title').slice(0, 5),
    declared.item('headline')[0],
    declared.title,
  ].flatMap((title) => title?.slice(0, MAX_TITLE_LENGTH) || []);
}

function isBare([title = '', other]: string[]): boolean {
  return other === undefined && !TITLE_SEPARATOR.test(title);
}

/** A landing page's largest words often have nothing to do with its title. An article's do. */
function isSlogan(heading: string, stated: string[], { type, blocks, headline }: Page): boolean {
  const isArticle = type === 'article' || (blocks[headline]?.box.marks ?? 0) & Mark.Article;
  if (isArticle || isBare(stated)) return false;
  const known = new Set(fold(stated.join(' ')).split(' '));
  const words = fold(heading).split(' ');
  return words.length > 1 && words.filter((word) => known.has(word)).length < 0.4 * words.length;
}

function headingsOf({ blocks, headline }: Page): { block: Block; text: string }[] {
  const isHigh = ({ level, box }: Block) => level > 0 && level <= 3 && !(box.marks & ASIDE);
  return blocks
    .filter((block, index) => index === headline || isHigh(block))
    .slice(0, MAX_HEADINGS)
    .map((block) => ({ block, text: withoutLabels(block) }));
}

function withoutLabels(block: Block): string {
  const isLabel = (box: Box | null) =>
    box !== null &&
    box.depth > block.box.depth &&
    LABEL.test(attribute(box.element, 'class') ?? '');
  const leaves = block.leaves.filter(({ box }) => !isLabel(box) && !isLabel(box.parent));
  const [whole, rest] = [tidy(textOf(block)), tidy(textOf({ leaves }))];
  return (rest.length > whole.length / 3 ? rest.replace(/^[:–—-] /, '') : whole).replace(
    / ?[¶§🔗]$| #$/u,
    '',
  );
}

function squash(text: string): string {
  return fold(text).replaceAll(' ', '');
}

function partsOf(title: string): string[] {
  return title.split(TITLE_SEPARATOR).filter((_, index) => index % 2 === 0);
}

/** Cuts the site's name from either end, along with a slogan that follows it. */
function withoutSite(title: string, isSite: (text: string) => boolean): string {
  const pieces = title.split(TITLE_SEPARATOR);
  for (let at = 2; at < pieces.length; at += 2) {
    const [before, after] = [pieces.slice(0, at - 1).join(''), pieces.slice(at).join('')];
    if (isSite(before)) return after;
    if (isSite(after) || isSite(pieces[at] ?? '')) return before;
  }
  return title;
}

/** For a title with a site's name that nothing else gives away: it is the shorter end. */
function mainPart(title: string): string {
  const pieces = title.split(TITLE_SEPARATOR);
  if (pieces.length === 1) return title;
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  // Most sites put their name last, so it takes a much longer ending to be the title.
  if (pieces.length === 3 && last.length > 2 * first.length && last.split(' ').length > 4)
    return last;
  // What is left of a title with many parts may name sections of the site.
  const parts = partsOf(title).slice(0, -1);
  const longest = parts.reduce((best, part) => (part.length > 2 * best.length ? part : best));
  return title.includes('|') && parts.length > 1 && !/[|｜]/.test(pieces[1] ?? '')
    ? (title.split(/ ?[|｜]/)[0] ?? '')
    : longest;
}
