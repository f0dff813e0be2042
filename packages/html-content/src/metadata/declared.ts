// The fields that come from markup alone.
import { detached } from '@x/html-core/engine';
import { keyword } from '@x/html-core/nodes';
import type { Markup } from '../markup/markup.js';
import { firstUrl, safeUrl } from '../markup/urls.js';
import type { Sources } from './sources.js';

/** https://ogp.me/#types */
const OPEN_GRAPH = /^(?:og|article|book|music|product|profile|video):/;

const FEED_TYPE = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)\b/;

/** How many characters of the base the feeds may repeat. That is 10,000 feeds on an ordinary page. */
const MAX_RESOLVED_LENGTH = 2 ** 20;

export function findDescription({ markup, subjects }: Sources): string | null {
  const [stated] = markup.meta(
    'description',
    'og:description',
    'twitter:description',
    'dc.description',
  );
  return stated ?? subjects.texts('description')[0] ?? null;
}

export function findImage({ markup, subjects }: Sources, base: string | undefined): string | null {
  const images = [
    ...markup.meta('og:image', 'og:image:url', 'og:image:secure_url'),
    ...subjects.things.map(
      (thing) => thing.text('image', 'url') ?? thing.text('image', 'contentUrl'),
    ),
    ...markup.meta('twitter:image', 'twitter:image:src'),
    ...markup.linked('image_src'),
  ];
  return firstUrl(images, base);
}

export function findFeeds(markup: Markup, base: string | undefined): string[] {
  const feeds = markup
    .linked('alternate', (link) => FEED_TYPE.test(keyword(link, 'type')?.trim() ?? ''))
    .slice(0, Math.ceil(MAX_RESOLVED_LENGTH / (base?.length ?? 1)));
  return [...new Set(feeds.flatMap((href) => safeUrl(href, base) ?? []))];
}

export function findOpenGraph({ metas }: Markup): Record<string, string[]> {
  const properties = [...metas].filter(([name]) => OPEN_GRAPH.test(name));
  return Object.fromEntries(properties.map(([name, values]) => [name, values.map(detached)]));
}
