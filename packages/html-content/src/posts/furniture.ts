// Tells what is in a post's element and is not its text.
import { lengthOf, type Part } from '../layout/layout.js';
import type { Region } from './regions.js';
import { type Signs, Zone } from './signs.js';

/** A byline has few words besides the name and the date, such as "wrote on". */
const MAX_BYLINE_PROSE = 20;

/** After so many characters of a line, a name or a date is part of a sentence. */
const SENTENCE_LENGTH = 40;

export function isFurniture(part: Part, { body, isWhole }: Region, signs: Signs): boolean {
  if (part.tag === 'button' || signs.isIn(part, Zone.Furniture | Zone.Controls)) return true;
  if (!isWhole || signs.isIn(part, Zone.Quote)) return false;
  if (signs.isIn(part, Zone.Card) || /avatar/.test(part.names)) return true;
  return lengthOf(part) < lengthOf(body) && isByline(part, signs);
}

function isByline(part: Part, signs: Signs): boolean {
  const { layout, authors, dates, prose, bodies } = signs;
  const { index, after, start } = part;
  if (authors.between(index, after) + dates.between(index, after) === 0) return false;
  if (bodies.between(index, after) > 0 || prose.between(index, after) > MAX_BYLINE_PROSE)
    return false;
  return part.isBlock || layout.lineBefore(start, SENTENCE_LENGTH).length < SENTENCE_LENGTH;
}
