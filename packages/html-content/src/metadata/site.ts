// Tells the name of a site from the titles that it is added to.
import type { Sources } from './sources.js';
import { fold, squash } from './strings.js';

/** What stands between the parts of a title. Scripts without spaces need none around it. */
const SEPARATOR =
  /( (?:[-–—―·•»«›>/~]|::?|\/\/|--) | ?[|｜│ㅣ] ?|(?<=[\u3000-\ud7af])[-_–—―]{1,2} ?| ?[-_](?=[\u3000-\ud7af]))/;

/** A colon or a dash before three plain words in small letters carries a sentence on. */
const CLAUSE = /^ [-–—:] [a-zà-öø-ÿа-я][^\s|.]* [^\s|–—-]+ [^\s|–—-]/;

/** The separators that are never the punctuation of a sentence. */
export const BAR: RegExp = /[|｜│ㅣ]/;

/** What a site may have after its name: "Daily Mail Online". */
const MAX_ADDITION = 8;

export class Site {
  /** As declared, the surest first. */
  readonly names: string[];
  private readonly keys: string[];

  constructor({ markup, subjects, url }: Sources) {
    // Sites wrap whole pages in a `WebSite` item, so its microdata `name` is often the page's.
    this.names = [
      ...markup.meta('og:site_name'),
      ...markup.things.flatMap(
        (thing) => (thing.is('WebSite') && !thing.element && thing.text('name')) || [],
      ),
      ...subjects.texts('publisher'),
      ...markup.meta('application-name'),
    ].slice(0, 10);
    // A host often spells the name.
    const host = url?.hostname.replace(/^www\./, '') ?? '';
    const headline = keyOf(subjects.texts('headline')[0] ?? '');
    const isSure = (key: string, at: number) => key !== '' && (at === 0 || key !== headline);
    this.keys = [...this.names, host, ...host.split('.').slice(-5, -1)].map(keyOf).filter(isSure);
  }

  isNamed(text: string): boolean {
    return this.keys.includes(keyOf(text));
  }

  /** Whether a text, as `squash` gives it, has little but the name and perhaps a date. */
  isMostOf(text: string): boolean {
    const rest = text.replace(/\d{6,8}$/, '');
    return this.keys.some((key) => rest.includes(key) && key.length >= 0.4 * rest.length);
  }

  /** Cuts the name from either end of a title, along with a slogan that follows it. */
  cutFrom(title: string): string {
    const pieces = piecesOf(title);
    for (let at = 2; at < pieces.length; at += 2) {
      const [before, after] = [pieces.slice(0, at - 1).join(''), pieces.slice(at).join('')];
      if (this.isNamed(before)) return this.cutFrom(after);
      if (this.isNearlyNamed(after) || this.isNamed(pieces[at] ?? '')) return before;
    }
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    if (last.length > first.length && last.includes(' ') && this.isNamedAtLength(first))
      return last;
    const [ending = '', name = ''] = / ?[(（【：]([^(（【：]{2,40}?)[)）】]?$/.exec(title) ?? [];
    return this.isNamed(name) ? title.slice(0, -ending.length) : title;
  }

  /** A few words that start with the name, as "Ann Lee's Kitchen" does at annlee.example. */
  private isNamedAtLength(text: string): boolean {
    const own = keyOf(text);
    return (
      text.split(' ').length <= 4 &&
      this.keys.some((key) => key.length >= 0.45 * own.length && own.startsWith(key))
    );
  }

  private isNearlyNamed(text: string): boolean {
    const own = keyOf(text);
    return this.keys.some((key) => {
      const [short, long] = key.length < own.length ? [key, own] : [own, key];
      return (
        short === long ||
        (short.length >= 4 && long.startsWith(short) && long.length - short.length <= MAX_ADDITION)
      );
    });
  }
}

/** The site's name: as declared, or else the end of `<title>` that is not the page's own. */
export function findSiteName(site: Site, whole: string, title: string | null): string | null {
  const [stated] = site.names;
  if (stated || !title) return stated ?? null;
  const parts = partsOf(whole);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const isOwn = (part: string) => fold(title).includes(fold(part));
  if (isOwn(first) === isOwn(last)) return null;
  return isOwn(first) ? last : first;
}

function keyOf(name: string): string {
  return squash(name.slice(0, 200).replace(/^the /i, ''));
}

/** The parts of a title, with the separators between them. With too many, it is a list and stays whole. */
export function piecesOf(title: string): string[] {
  const pieces = title.split(SEPARATOR);
  if (pieces.length >= 24) return [title];
  const joined = pieces.slice(0, 1);
  for (let at = 1; at < pieces.length; at += 2) {
    const [separator = '', part = ''] = pieces.slice(at, at + 2);
    if (isPunctuation(joined.at(-1) ?? '', separator + part, title))
      joined.push(`${joined.pop()}${separator}${part}`);
    else joined.push(separator, part);
  }
  return joined;
}

/** French has spaces inside its quotation marks, and before a colon. */
function isPunctuation(before: string, rest: string, title: string): boolean {
  if (/^ [«»]/.test(rest)) return title.includes('«') && title.includes('»');
  // A site's short name may come before its slogan.
  return CLAUSE.test(rest) && (rest.startsWith(' :') || before.split(' ').length > 2);
}

export function partsOf(title: string): string[] {
  return piecesOf(title).filter((_, index) => index % 2 === 0);
}

/** For a title with a site's name that nothing else gives away: it is the shorter end. */
export function mainPart(title: string): string {
  const pieces = piecesOf(title);
  if (pieces.length === 1) return title;
  const parts = partsOf(title);
  const last = parts.pop() ?? '';
  const longest = parts.reduce((best, part) => (part.length > 2 * best.length ? part : best));
  // Most sites put their name last, so it takes a much longer ending to be the title.
  if (last.length > 2 * longest.length && (last.split(' ').length > 4 || last.length > 30))
    return last;
  // What is left of a title with many parts may name sections of the site.
  const isDashed = BAR.test(title) && parts.length > 1 && !BAR.test(pieces[1] ?? '');
  return isDashed ? (title.split(BAR)[0] ?? '').trim() : longest;
}
