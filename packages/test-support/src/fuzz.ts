import type { Random } from './random.js';
import { makePiece, makeSoup, type Sample } from './soup.js';
import { themes } from './soup-ingredients.js';

const MARKUP_CHARACTERS = [...'<<<>>>//&&;#!?--=="\'[] \t\n\r\f\0abpx1'];

/** A damaged page, a damaged tag soup or random bytes. Without pages, only the other two. */
export function makeFuzzCase(random: Random, pages: string[]): Sample {
  const soup = makeSoup(random);
  const kind = random.below(pages.length > 0 ? 10 : 6);
  if (kind < 2) return { ...soup, input: randomText(random, random.between(0, 2000)) };
  if (kind < 6) return { ...soup, input: mutate(random, soup.input) };
  // Mostly an excerpt, since more cases find more than longer ones do.
  const page = random.pick(pages);
  const input = random.chance(0.01) ? page : excerpt(random, page, 6000);
  return { ...soup, input: mutate(random, input) };
}

/** Random bytes read in one of three encodings, the last of which gives lone surrogates. */
function randomText(random: Random, length: number): string {
  const shareOfMarkup = random.pick([0, 0.5, 0.95]);
  const bytes = Buffer.alloc(length).map(() =>
    random.chance(shareOfMarkup) ? random.pick(MARKUP_CHARACTERS).charCodeAt(0) : random.below(256),
  );
  return Buffer.from(bytes).toString(random.pick(['utf8', 'latin1', 'utf16le'] as const));
}

function excerpt(random: Random, text: string, longest: number): string {
  const start = random.below(text.length);
  return text.slice(start, start + random.between(1, longest));
}

function mutate(random: Random, original: string): string {
  const insertions = [
    () => '',
    () => random.pick(MARKUP_CHARACTERS),
    () => randomText(random, 4),
    () => excerpt(random, original, 200),
    () => makePiece(random, random.pick(themes)),
    // Parsers change strategy past a certain depth, or a number of attributes.
    () => makePiece(random, random.pick(themes)).repeat(random.between(2, 100)),
    () => Array.from({ length: random.between(2, 60) }, () => ` a${random.below(50)}`).join(''),
  ];
  let text = original;
  for (let left = random.between(0, random.pick([2, 20])); left > 0; left--) {
    const anywhere = random.between(0, text.length);
    const at = random.chance(0.5) ? anywhere : text.indexOf('>', anywhere) + 1;
    const removed = random.pick([0, 0, 1, random.below(40)]);
    text = text.slice(0, at) + random.pick(insertions)() + text.slice(at + removed);
  }
  return random.chance(0.05) ? text.replaceAll('\n', '\r\n') : text;
}
