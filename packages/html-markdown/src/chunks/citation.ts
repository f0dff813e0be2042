// Says where a chunk is from.
import { detached } from '@x/html-core/engine';
import { type Anchors, fragmentOf } from './anchors.js';
import { cutterOf, type Draft, type Part } from './drafts.js';
import type { Section } from './outline.js';
import { cover, coverTags, emptySpan } from './spans.js';

/** A piece of a page that is valid Markdown on its own. */
export interface Chunk {
  markdown: string;
  /** The headings that it stands under or starts with, outermost first, as plain text. */
  headings: string[];
  /** The nearest `#fragment` of the page that leads to it, without the `#`. */
  anchor: string | null;
  /** Its span in the page's source. The footnotes that go with it are not counted. */
  start: number;
  end: number;
}

export function cite({ parts, markdown }: Draft, anchors: Anchors): Chunk {
  // Front matter is not from any place in the page.
  const first = parts.find(({ entry }) => entry.leaf.end > 0) ?? (parts[0] as Part);
  const last = parts.at(-1) as Part;
  const span = emptySpan();
  for (const { entry, slice } of parts) {
    cover(span, slice ? cutterOf(entry).locate(slice.from, slice.to) : entry.leaf);
    if (slice && !slice.isBare) cover(span, cutterOf(entry).repeated ?? span);
  }
  const { entry, slice } = first;
  const { leaf } = entry;
  if (!slice || slice.from === 0) {
    cover(span, { start: leaf.start, end: Math.min(leaf.start + 1, leaf.end) });
    coverTags(span, leaf.first, 'start');
  }
  if (!last.slice || last.slice.to === cutterOf(last.entry).size) {
    span.end = Math.max(span.end, last.entry.leaf.end);
    coverTags(span, last.entry.leaf.last, 'end');
  }

  const section = sectionOf(parts.slice(parts.indexOf(first)));
  const place = slice && cutterOf(entry).locate(slice.from, slice.to);
  const target =
    (entry.isLeadIn && (entry.section?.target ?? section?.target)) ||
    anchors.at(place?.node ?? leaf.first, (place ?? leaf).start, entry.section);
  const anchor = target && fragmentOf(target);
  const headings = pathTo(section).flatMap(({ title }) => title || []);
  return { markdown: detached(markdown), headings, anchor: anchor && detached(anchor), ...span };
}

/** That of the first block, or of a heading directly below it that the whole chunk is under. */
function sectionOf(parts: readonly Part[]): Section | null {
  let section = parts[0]?.entry.section ?? null;
  const lastPath = pathTo(parts.at(-1)?.entry.section ?? null);
  for (const { entry } of parts) {
    if (!entry.isLeadIn) break;
    if (entry.section && lastPath.includes(entry.section)) section = entry.section;
  }
  return section;
}

function pathTo(innermost: Section | null): Section[] {
  const path: Section[] = [];
  for (let section = innermost; section; section = section.parent) path.push(section);
  return path.reverse();
}
