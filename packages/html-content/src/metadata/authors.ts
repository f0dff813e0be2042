import { shortText } from '../markup/strings.js';
import { Literal, type Thing } from '../markup/thing.js';
import { type Claim, shownClaims } from './bylines.js';
import { bylineIn } from './leads.js';
import { distinct, givenNameFirst, isFullName, namesIn } from './names.js';
import { BY_HEADLINE, type Shown } from './shown.js';
import type { Sources } from './sources.js';
import { fold, squash } from './strings.js';

const MIN_SCORE = 0.3;

/** That of a name which JSON-LD declares and the page shows. The search for bylines is then spared. */
const SURE_WEIGHT = 1.3;

/** Each source makes a claim. The one that is surest, and that another backs, wins. */
export function findAuthors(sources: Sources, siteName: string | null): string[] {
  const { shown } = sources;
  const claims = declaredClaims(sources);
  const site = fold(siteName ?? '');
  const isSettled = claims.some(
    ({ names, weight }) => weight >= SURE_WEIGHT && !isOfSite(fold(names[0] ?? ''), site),
  );
  // The names that a shop shows are those of makers, sellers and customers.
  if (!isSettled && !isShop(sources)) claims.push(...shownClaims(shown));
  const keys = claims.map(({ names }) => fold(names[0] ?? ''));
  let best: string[] = [];
  let bestScore = 0;
  for (const [index, { names, weight }] of claims.entries()) {
    const key = keys[index] ?? '';
    const support = claims.filter((_, other) => other !== index && keys[other] === key);
    let score = weight + 0.3 * Math.max(0, ...support.map((claim) => claim.weight));
    if (score < MIN_SCORE) continue;
    // Many sites give their own name where the page shows a person's.
    if (isOfSite(key, site)) score *= 0.5;
    if (names.length > 1) score *= 1.1;
    if (score > bestScore) [best, bestScore] = [names, score];
  }
  return withoutSite(withCoauthors(best, shown), siteName);
}

function isOfSite(name: string, site: string): boolean {
  return site !== '' && (site.startsWith(name) || name.startsWith(site));
}

function isShop({ markup, subjects }: Sources): boolean {
  const { things } = subjects;
  if (things.some((thing) => thing.is('Article', 'Review') || thing.text('datePublished')))
    return false;
  const [type = ''] = markup.meta('og:type');
  return /product/i.test(type) || (type !== 'article' && things[0]?.is('Product') === true);
}

/** A page may declare only the first of the authors that it lists. */
function withCoauthors(names: string[], { lines }: Shown): string[] {
  for (const { text } of lines.filter(({ nearness }) => nearness > BY_HEADLINE)) {
    const listed = / (?:and|und|et|&) /.test(text) ? namesIn(text) : [];
    if (listed[0] === names[0] && listed.length > names.length && listed.every(isFullName))
      return listed;
  }
  return names;
}

/** A site that signs beside its writers is their employer. */
function withoutSite(names: string[], siteName: string | null): string[] {
  const site = squash(siteName ?? '');
  const others = names.filter((name) => squash(name) !== site);
  return others.length > 0 ? others : names;
}

function declaredClaims({ markup, subjects, shown }: Sources): Claim[] {
  const hasCard = bylineIn(markup.meta('twitter:label1')[0] ?? '') !== null;
  const signed = (things: Thing[]) =>
    things.map(authorsOf).find((authors) => authors.length > 0) ?? [];
  const sources: [string[], number][] = [
    [markup.meta('citation_author').map(givenNameFirst), 1],
    [signed(subjects.things.filter((thing) => !thing.element && thing !== markup.loose)), 0.8],
    [markup.meta('author'), 0.6],
    [markup.meta('article:author', 'og:article:author'), 0.6],
    [markup.meta('parsely-author', 'sailthru.author', 'byl'), 0.6],
    [markup.meta('dc.creator', 'dcterms.creator').map(fromCatalogue), 0.55],
    [signed(subjects.things.filter((thing) => thing.element || thing === markup.loose)), 0.55],
    [hasCard ? markup.meta('twitter:data1') : [], 0.45],
  ];
  return sources.flatMap(([values, weight]) => {
    const names = distinct([...new Set(values)].flatMap(namesIn));
    const [first] = names;
    if (!first) return [];
    if (shown.has(first)) return { names, weight: weight + 0.5 };
    // What is neither shown nor a full name is often the name of an account.
    return { names, weight: isFullName(first) ? weight : 0.7 * weight };
  });
}

function authorsOf(thing: Thing): string[] {
  const stated = thing.values('author');
  const authors = stated.length > 0 ? stated : thing.values('creator');
  // Microdata that is far apart belongs to teasers that have no item of their own.
  const placeOf = ({ element }: Literal | Thing) => element?.parent?.parent;
  return authors
    .filter((author) => placeOf(author) === placeOf(authors[0] ?? author))
    .flatMap((author) => nameOf(author) || []);
}

function nameOf(author: Literal | Thing): string {
  if (author instanceof Literal) {
    // The value of a link is its URL, but sites mean its text.
    return author.element?.tagName === 'a' ? shortText(author.element) : author.text;
  }
  const [name] = author.values('name');
  if (name instanceof Literal) return nameOf(name);
  return [author.text('givenName'), author.text('familyName')].filter(Boolean).join(' ');
}

/** Dublin Core has both "Lee, Ann" and "Ann Lee, Bo Chen". */
function fromCatalogue(value: string): string {
  return value.split(', ', 2).every(isFullName) ? value : givenNameFirst(value);
}
