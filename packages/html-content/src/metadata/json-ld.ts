// Reads schema.org data from JSON-LD. https://www.w3.org/TR/json-ld11/
import { decodeHTMLStrict } from 'entities/decode';
import { tidy } from './strings.js';

type Thing = Record<string, unknown>;

/** The kinds of thing that a page may be about, from the surest to the least sure. */
const SUBJECTS = [
  /Article|Posting$|^Report$|^Question$/,
  /^(?:Recipe|HowTo|Review|Product(?:Group)?|Course|Event|Book|Dataset|PodcastEpisode|CreativeWork)$/,
  /Page$/,
  /^VideoObject$/,
];

/** The value of a script, or undefined if it is broken. */
export function parseJsonLd(script: string): unknown {
  const text = script.trim().replace(/^(?:(?:\/\/|\/\*)\s*)?<!\[CDATA\[(?:\s*\*\/)?|^<!--/, '');
  try {
    return JSON.parse(text.replace(/(?:(?:\/\/|\/\*) ?)?\]\]>(?: ?\*\/)?$|-->$/, ''));
  } catch {
    return undefined;
  }
}

/** All the JSON-LD of a page, as one graph. */
export class Graph {
  private readonly byId = new Map<unknown, Thing>();
  private readonly things: Thing[] = [];
  /** What the page is about, the best guess first. */
  private readonly subjects: Thing[];

  constructor(blocks: unknown[]) {
    // Only things at the top are subjects. Those deeper are comments, related articles and so on.
    const pending = blocks.map((value) => ({ value, isTop: true }));
    for (const { value, isTop } of pending) {
      if (Array.isArray(value)) for (const item of value) pending.push({ value: item, isTop });
      if (!isThing(value)) continue;
      if (isTop) this.things.push(value);
      const known = this.byId.get(value['@id']);
      if (value['@id'] && Object.keys(value).length > Object.keys(known ?? {}).length) {
        this.byId.set(value['@id'], value);
      }
      for (const [key, inner] of Object.entries(value)) {
        const staysTop = isTop && (key === '@graph' || key === 'mainEntity');
        if (typeof inner === 'object') pending.push({ value: inner, isTop: staysTop });
      }
    }
    this.subjects = SUBJECTS.flatMap((pattern) => this.ofType(pattern).slice(0, 3));
  }

  /** For each subject that has the property, its values. A thing is given by its `inner` property. */
  values(property: string, inner = 'name'): string[][] {
    return this.subjects
      .map((subject) => this.texts(subject[property], inner))
      .filter((texts) => texts.length > 0);
  }

  first(property: string, inner?: string): string | undefined {
    return this.values(property, inner)[0]?.[0];
  }

  siteNames(): string[] {
    const sites = this.ofType(/^WebSite$/).flatMap((site) => this.texts(site, 'name'));
    return [...sites, ...this.values('publisher').flat()];
  }

  private ofType(pattern: RegExp): Thing[] {
    return this.things.filter((thing) =>
      listOf(thing['@type']).some(
        (type) => typeof type === 'string' && pattern.test(type.slice(type.search(/\w*$/))),
      ),
    );
  }

  private texts(value: unknown, inner: string): string[] {
    return listOf(value).flatMap((item) => {
      const thing = this.byId.get(isThing(item) ? item['@id'] : item) ?? item;
      const [text] = isThing(thing)
        ? listOf(thing[inner] ?? thing['@value'] ?? fullName(thing, inner))
        : [thing];
      const plain = isThing(text) ? text['@value'] : text;
      // Many sites escape the text for HTML, though nothing decodes it in a script.
      return typeof plain === 'string' ? tidy(decodeHTMLStrict(plain)) || [] : [];
    });
  }
}

function fullName({ givenName, familyName }: Thing, inner: string): string | undefined {
  if (inner !== 'name') return undefined;
  return [givenName, familyName].filter((part) => typeof part === 'string').join(' ');
}

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}
