// Chooses among the titles that a page declares and the headings that it shows.
import { tidy } from '../markup/strings.js';
import { MAX_TITLE_LENGTH } from '../page/head.js';
import { isSetAsTitle } from '../page/old-style.js';
import { textOf, wordsOf } from '../page/text.js';
import { type Block, Mark, type Page } from '../page/types.js';
import { declaredTitles, type Titles } from './declared-titles.js';
import { type Heading, Headings } from './headings.js';
import { mainPart, partsOf, piecesOf, type Site } from './site.js';
import type { Sources } from './sources.js';
import { fold, squash } from './strings.js';

export function findTitle(sources: Sources, site: Site): string | null {
  const { page } = sources.shown;
  const headings = new Headings(page, site);
  const titles = declaredTitles(sources, site, headings);
  const { headline } = headings;
  const { isNews } = sources.subjects;
  // Plain text that repeats the whole of `<title>` is no heading, and has the site's name too.
  if (headline?.block.level === 0 && headline.text === sources.markup.title && titles.best)
    return titles.best;

  const agreed = headline && declaredWording(headline, titles, site);
  const fuller = headline && agreed && fullerPart(headline, headings, titles);
  const topical = headline && isNews && withKicker(agreed ?? headline.text, titles);
  const confirmed = fuller || topical || (agreed && !isSection(agreed, titles) && agreed);
  if (confirmed) return confirmed;

  // News changes its headings during the day, so a title that it declares twice counts for more.
  const isSettled = isNews && titles.cut.filter((title) => title === titles.best).length > 1;
  const isTrusted = headline && !agreed && !isSettled && standsAlone(headline, titles, page);
  const shown = shownTitle(titles, withoutBanner(headings, sources.markup.title), page);
  const isOutdone =
    isTrusted && shown && (namesSite(headline, titles) || (isNews && isBeside(headline, shown)));
  if (isTrusted && !isOutdone) return site.cutFrom(headline.text);
  const fallback =
    headline?.text ?? topHeading(headings.all) ?? titles.stated[0] ?? headings.all[0]?.text;
  return shown ?? titles.best ?? fallback ?? null;
}

/** Above a page's own `<h1>`, one that repeats the end of `<title>` names the site or the book. */
function withoutBanner({ all, headline }: Headings, title: string): Heading[] {
  const parts = partsOf(title);
  const above = parts.length > 1 && headline?.block.level === 1 ? all.indexOf(headline) : 0;
  const ending = fold(parts.at(-1) ?? '');
  return all.filter(({ text }, at) => at >= above || fold(text) !== ending);
}

/** The first heading, unless it only starts the first of several sections. */
function topHeading([first, ...others]: Heading[]): string | undefined {
  const alike = others.filter(({ block }) => block.box.path === first?.block.box.path);
  return alike.length < 2 ? first?.text : undefined;
}

/** The headline, if the page declares it too: whole, without its labels, or as one of its elements. */
function declaredWording(
  { block, whole, text }: Heading,
  titles: Titles,
  site: Site,
): string | undefined {
  const [full, own] = [site.cutFrom(whole), site.cutFrom(text)];
  const wordings = [...titles.cut, ...titles.cut.map(mainPart)];
  // The declared wording has the colon that a style sheet puts after a kicker.
  if (full !== own && titles.best && squash(titles.best) === squash(full)) return titles.best;
  const said = new Set([...wordings, ...titles.stated.flatMap(runsOf)].map(fold));
  if (said.has(fold(own)))
    return own.includes(' | ') && own.startsWith(mainPart(own)) ? mainPart(own) : own;
  if (block.level > 0 && titles.best && addsSite(titles.best, own, site)) return own;
  const pieces = new Set(spansOf(block));
  const isMostOfIt = (title: string) => title.length > own.length / (title === titles.best ? 3 : 2);
  return wordings.find(
    (title) => squash(title) === squash(own) || (pieces.has(squash(title)) && isMostOfIt(title)),
  );
}

/** Whether a title is a heading and the site's name, joined in a way of the site's own. */
function addsSite(title: string, heading: string, site: Site): boolean {
  const [whole, own] = [squash(title), squash(heading)];
  if (own.length < whole.length / 3) return false;
  if (whole.startsWith(own)) return site.isMostOf(whole.slice(own.length));
  return whole.endsWith(own) && site.isMostOf(whole.slice(0, -own.length));
}

/** The text of each node of a heading, and what is left without a badge at its start or its end. */
function spansOf({ leaves }: Block): string[] {
  const texts = leaves.flatMap(({ node }) => squash(node.type === 'text' ? node.text : '') || []);
  return [...texts, texts.slice(1).join(''), texts.slice(0, -1).join('')];
}

/** Whether a heading is a word or two that one title adds to another, which is surer. */
function isSection(heading: string, { stated, cut, best = '' }: Titles): boolean {
  if (!stated.includes(best) || best.length < 2 * heading.length) return false;
  const own = fold(heading);
  const hasBoth = (title: string) => title.includes(best) && fold(title).includes(own);
  return own.split(' ').length <= 2 && !fold(best).includes(own) && cut.some(hasBoth);
}

/** Whether a headline is about something else than a title, as the name of a column is. */
function isBeside({ text }: Heading, title: string): boolean {
  return text.length < title.length / 2 && shareIn(fold(text).split(' '), title) < 0.5;
}

/** Each part of a title, and each run of parts from its start. */
function runsOf(title: string): string[] {
  const pieces = piecesOf(title);
  return partsOf(title).flatMap((part, at) => [part, pieces.slice(0, 2 * at + 1).join('')]);
}

/** If the headline is a short part of a title, such as a section, a longer part that a later heading shows. */
function fullerPart(headline: Heading, headings: Headings, { stated }: Titles): string | undefined {
  const parts = partsOf(stated.at(-1) ?? '').map(fold);
  const isShort = parts.some((part) => part.length > headline.text.length);
  if (!isShort || !parts.includes(fold(headline.text))) return undefined;
  // A lower heading right beside it is its subtitle.
  const isSubtitle = ({ level, box }: Block) =>
    level > headline.block.level && box.outer === headline.block.box.outer;
  return headings.all
    .slice(headings.all.indexOf(headline) + 1)
    .filter(({ block, text }) => text.length > 1.5 * headline.text.length && !isSubtitle(block))
    .find(({ text }) => parts.includes(fold(text)))?.text;
}

/** News puts its topic above the heading, and declares the two as one: "Kenya: Nairobi from below". */
function withKicker(heading: string, { best = '' }: Titles): string | undefined {
  const colon = best.indexOf(': ');
  return colon > 0 && fold(best.slice(colon)) === fold(heading) ? best : undefined;
}

/** Whether a headline is the title although the page declares another. */
function standsAlone({ block, text }: Heading, { stated }: Titles, { type }: Page): boolean {
  const isInArticle = (block.box.marks & Mark.Article) !== 0;
  // A title that is the same on every page names the site.
  const isBare = stated.length < 2 && partsOf(stated[0] ?? '').length === 1;
  if (block.level === 0) return isSetAsTitle(block);
  if (block.level !== 1) return isInArticle && isBare;
  if (type === 'article' || isInArticle || isBare) return true;
  // A landing page's largest words often have nothing to do with its title.
  const words = fold(text).split(' ');
  return words.length === 1 || shareIn(words, stated.join(' ')) >= 0.4;
}

/** Whether a headline is more like the end of `<title>` than like the page's own part of it. */
function namesSite({ text }: Heading, { stated, best = '' }: Titles): boolean {
  const words = fold(text).split(' ');
  return shareIn(words, best) < 0.5 && shareIn(words, stated.at(-1) ?? '') === 1;
}

function shareIn(words: string[], text: string): number {
  const known = new Set(fold(text).split(' '));
  return words.filter((word) => known.has(word)).length / words.length;
}

function longestPart(title: string): string {
  return partsOf(title).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** A declared title, or most of one, that the page shows as a heading, or else as a line of its own. */
function shownTitle(
  { cut, best }: Titles,
  headings: Heading[],
  { blocks }: Page,
): string | undefined {
  const shown = new Set(headings.map(({ text }) => fold(text)));
  const asHeading = [...cut, ...cut.map(longestPart)].find((title) => shown.has(fold(title)));
  if (asHeading || !best) return asHeading;
  const [first] = wordsOf(best);
  const lines = blocks.filter(
    (block) => block.words[0] === first && block.length < MAX_TITLE_LENGTH,
  );
  const texts = new Set(lines.map((block) => tidy(textOf(block))));
  return runsOf(best).findLast((run) => run.length > best.length / 2 && texts.has(run));
}
