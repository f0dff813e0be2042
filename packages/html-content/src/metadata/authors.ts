import { type Claim, shownClaims } from './bylines.js';
import type { Declared } from './declared.js';
import { bylineIn, distinct, isFullName, namesIn } from './names.js';
import type { Shown } from './shown.js';
import { fold } from './strings.js';

const MIN_SCORE = 0.3;

/** Each source makes a claim. The one that is surest, and that another backs, wins. */
export function findAuthors(declared: Declared, shown: Shown, siteName: string | null): string[] {
  const claims = [...declaredClaims(declared, shown), ...shownClaims(shown)];
  const keys = claims.map(({ names }) => fold(names[0] ?? ''));
  const site = fold(siteName ?? '');
  let best: string[] = [];
  let bestScore = 0;
  for (const [index, { names, weight }] of claims.entries()) {
    const key = keys[index] ?? '';
    const support = claims.filter((_, other) => other !== index && keys[other] === key);
    let score = weight + 0.3 * Math.max(0, ...support.map((claim) => claim.weight));
    if (score < MIN_SCORE) continue;
    // Many sites give their own name where the page shows a person's.
    if (site && (site.startsWith(key) || key.startsWith(site))) score *= 0.5;
    if (names.length > 1) score *= 1.1;
    if (score > bestScore) [best, bestScore] = [names, score];
  }
  return withCoauthors(best, shown);
}

/** A page may declare only the first of the authors that it lists. */
function withCoauthors(names: string[], { lines }: Shown): string[] {
  for (const { text, nearness } of lines) {
    const listed = nearness > 0.7 && / (?:and|und|et|&) /.test(text) ? namesIn(text) : [];
    if (listed[0] === names[0] && listed.length > names.length && listed.every(isFullName))
      return listed;
  }
  return names;
}

function declaredClaims(declared: Declared, shown: Shown): Claim[] {
  const hasCard = bylineIn(declared.meta('twitter:label1')[0] ?? '', '') !== null;
  const sources: [string[] | undefined, number][] = [
    [declared.meta('citation_author').map(givenNameFirst), 1],
    [declared.graph.values('author')[0] ?? declared.graph.values('creator')[0], 0.8],
    [declared.meta('author'), 0.6],
    [declared.meta('article:author og:article:author'), 0.6],
    [declared.meta('parsely-author sailthru.author byl'), 0.6],
    [declared.meta('dc.creator dcterms.creator').map(givenNameFirst), 0.55],
    [declared.item('author').slice(0, 1), 0.55],
    [hasCard ? declared.meta('twitter:data1') : [], 0.45],
  ];
  return sources.flatMap(([values = [], weight]) => {
    const names = distinct(values.flatMap(namesIn));
    const [first] = names;
    if (!first) return [];
    if (shown.has(first)) return { names, weight: weight + 0.5 };
    // What is neither shown nor a full name is often the name of an account.
    return { names, weight: isFullName(first) ? weight : 0.7 * weight };
  });
}

/** Catalogues write "Lee, Ann". */
function givenNameFirst(name: string): string {
  return name.replace(/^([^, ]+), ([^,]+)$/, '$2 $1');
}
