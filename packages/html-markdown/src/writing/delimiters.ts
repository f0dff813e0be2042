// Whether `*`, `**` and `~~` will be read as they are meant.
// https://spec.commonmark.org/0.31.2/#emphasis-and-strong-emphasis
import type { Pair, Piece } from './marks.js';

// Renderers disagree on whether symbols are punctuation, so each side assumes the worse.
const STARTS_WITH_PUNCTUATION = /^[\p{P}\p{S}]/u;
const ENDS_WITH_PUNCTUATION = /[\p{P}\p{S}]$/u;
const SPACE_OR_PUNCTUATION = /[\n\p{Zs}\p{P}$+<=>^`|~]/u;

/** Writes each pair of delimiters that would fail as HTML tags. No emphasis is inside its own kind. */
export function replaceFailingDelimiters(pieces: readonly Piece[]): void {
  // A tag is punctuation to the emphasis around it, which may then fail in turn. As there are only
  // three kinds to nest, that ends within a few rounds.
  for (let failing = findFailing(pieces); failing.length > 0; failing = findFailing(pieces)) {
    for (const { tagName, opener, closer } of failing) {
      opener.text = `<${tagName}>`;
      closer.text = `</${tagName}>`;
      opener.pair = closer.pair = null;
    }
  }
}

function findFailing(pieces: readonly Piece[]): Pair[] {
  const failing: Pair[] = [];
  /** Emphasis that is open, and whose opener shares its run with another delimiter. */
  const crowded = new Set<Pair>();
  for (let start = 0; start < pieces.length; start++) {
    if (!pieces[start]?.pair) continue;
    const run = runAt(pieces, start);
    const before = pieces[start - 1]?.text.slice(-2) ?? ' ';
    const after = pieces[start + run.length]?.text.slice(0, 2) ?? ' ';
    const isMisread = run[0]?.text !== '~~' && isMisreadBesideTildes(pieces, start, run);
    for (const piece of run) {
      const pair = piece.pair as Pair;
      if (piece === pair.closer) {
        crowded.delete(pair);
        if (isMisread || !canClose(before, after)) failing.push(pair);
        continue;
      }
      // After text, an opener could as well close. The "rule of three" stops it from closing the
      // other kind of emphasis, unless that one's run is longer than its own delimiter.
      const isAmbiguous = piece === run[0] && crowded.size > 0 && !before.endsWith(' ');
      const isTooLong = run.reduce((length, { text }) => length + text.length, 0) > 3;
      if (
        isMisread ||
        !canOpen(before, after) ||
        isTooLong ||
        (isAmbiguous && piece.text !== '~~')
      ) {
        failing.push(pair);
      } else if (run.length > 1) {
        crowded.add(pair);
      }
    }
    start += run.length - 1;
  }
  return failing;
}

/** cmark-gfm looks past tildes for the characters beside a run of stars. */
function isMisreadBesideTildes(pieces: readonly Piece[], start: number, run: Piece[]): boolean {
  let [from, to] = [start - 1, start + run.length];
  if (!pieces[from]?.text.endsWith('~') && !pieces[to]?.text.startsWith('~')) return false;
  while (pieces[from]?.pair?.tagName === 'del') from--;
  while (pieces[to]?.pair?.tagName === 'del') to++;
  const before = pieces[from]?.text.slice(-2) ?? ' ';
  const after = pieces[to]?.text.slice(0, 2) ?? ' ';
  if (before.endsWith('~') || after.startsWith('~')) return true;
  return run.some((piece) =>
    piece === piece.pair?.closer
      ? /\s$/.test(before) || !canClose(before, after)
      : /^\s/.test(after) || !canOpen(before, after),
  );
}

/** The delimiters in a row that have the same character, which a renderer sees as one. */
function runAt(pieces: readonly Piece[], start: number): Piece[] {
  const char = pieces[start]?.text[0];
  let end = start + 1;
  while (pieces[end]?.pair && pieces[end]?.text[0] === char) end++;
  return pieces.slice(start, end);
}

/** https://spec.commonmark.org/0.31.2/#left-flanking-delimiter-run */
function canOpen(before: string, after: string): boolean {
  return SPACE_OR_PUNCTUATION.test(before.slice(-1)) || !STARTS_WITH_PUNCTUATION.test(after);
}

/** https://spec.commonmark.org/0.31.2/#right-flanking-delimiter-run */
function canClose(before: string, after: string): boolean {
  return SPACE_OR_PUNCTUATION.test(after.charAt(0)) || !ENDS_WITH_PUNCTUATION.test(before);
}
