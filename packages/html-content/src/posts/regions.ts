// Finds what belongs to each post around its text: the header or footer with its author and date.
import { holds, type Part } from '../layout/layout.js';
import type { Signs } from './signs.js';

/** A post, as ranges of the parts of the page. */
export interface Region {
  /** The element with its text. */
  body: Part;
  /** The index after that text, which is early if replies are nested in the body. */
  bodyEnd: number;
  from: number;
  to: number;
  hasAuthor: boolean;
  hasDate: boolean;
  /** Whether its author or date is only inside the body, which is then the whole post. */
  isWhole: boolean;
}

const MAX_LEVELS = 9;
const MAX_SIBLINGS = 4;
const SIDES = ['previous', 'next'] as const;

/** More prose than this beside the text is not a card and a signature, but the rest of the page. */
const MAX_OTHER_PROSE = 1000;

/** The bodies are in document order. The regions do not overlap. */
export function regionsOf(bodies: Part[], signs: Signs): Region[] {
  const regions: Region[] = [];
  for (const [at, body] of bodies.entries()) {
    const floor = regions.at(-1)?.to ?? 0;
    regions.push(regionOf(body, floor, bodies[at + 1], signs));
  }
  return regions;
}

function regionOf(body: Part, floor: number, next: Part | undefined, signs: Signs): Region {
  const { authors, dates, prose } = signs;
  const ceiling = next?.index ?? Number.POSITIVE_INFINITY;
  const bodyEnd = Math.min(body.after, ceiling);
  let [from, to] = [body.index, bodyEnd];
  const around = (totals: Signs['prose'], start = from, end = to) =>
    totals.between(start, body.index) + totals.between(bodyEnd, end);
  const isComplete = () => around(authors) > 0 && around(dates) > 0;
  const fits = (start: number, end: number) =>
    start >= floor && end <= ceiling && around(prose, start, end) <= MAX_OTHER_PROSE;

  let frame = body;
  for (let level = 0; level < MAX_LEVELS && !isComplete(); level++) {
    const { parent } = frame;
    if (!parent || !fits(parent.index, parent.after)) break;
    [frame, from, to] = [parent, parent.index, parent.after];
  }

  // Rows of a table, and a comment with replies in it, have no element around one post alone.
  const lacks = (totals: Signs['prose']) => totals.between(from, to) === 0;
  const adds = ({ index, after }: Part) =>
    [authors, dates].some((totals) => lacks(totals) && totals.between(index, after) > 0);
  const isShared = !frame.parent || frame.parent.index < floor || holds(frame.parent, next);
  const isBare = () => lacks(authors) && lacks(dates);
  for (const side of frame === body || isShared || isBare() ? SIDES : []) {
    // What follows a post that has a header is the header of the next.
    if (side === 'next' && !isBare() && floor > (frame.parent?.index ?? 0)) break;
    let sibling = frame[side];
    for (let count = 0; sibling && count < MAX_SIBLINGS; count++, sibling = sibling[side]) {
      const [start, end] = [Math.min(from, sibling.index), Math.max(to, sibling.after)];
      if (!fits(start, end)) break;
      if (adds(sibling)) [from, to] = [start, end];
    }
  }

  const isWhole = [authors, dates].some((totals) => !lacks(totals) && around(totals) === 0);
  return { body, bodyEnd, from, to, hasAuthor: !lacks(authors), hasDate: !lacks(dates), isWhole };
}
