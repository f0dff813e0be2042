// The boundaries in plain text.
import { Grain } from './cutter.js';

type Granularity = 'sentence' | 'word' | 'grapheme';

/** V8 copies the whole text for each segment, so a long one is segmented a window at a time. */
const WINDOW = 1000;

const segmenters: Partial<Record<Granularity, Intl.Segmenter>> = {};

/** The boundaries of a grain in `text`, after `from` and before `to`. */
export function boundaries(text: string, from: number, to: number, grain: Grain): number[] {
  const part = text.slice(from, to);
  return startsIn(part, grain)
    .filter((start) => start > 0 && start < part.length)
    .map((start) => from + start);
}

function startsIn(text: string, grain: Grain): number[] {
  switch (grain) {
    case Grain.Line:
      return endsOf(/\n/g, text);
    case Grain.Cell:
      return [];
    case Grain.Sentence:
      return segmentStarts(text, 'sentence').filter((start) => !isInWord(text, start));
    case Grain.Space:
      return endsOf(/[ \t]+/g, text);
    case Grain.Word:
      return segmentStarts(text, 'word');
    case Grain.Character:
      return segmentStarts(text, 'grapheme');
    case Grain.CodePoint:
      return endsOf(/./gsu, text);
  }
}

function endsOf(pattern: RegExp, text: string): number[] {
  return Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);
}

/** To the segmenter, the `?` of a URL ends a sentence. */
function isInWord(text: string, offset: number): boolean {
  return /[!-~]/.test(text.charAt(offset - 1));
}

function segmentStarts(text: string, granularity: Granularity): number[] {
  // A fixed locale, so that the chunks do not depend on the machine.
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  const starts: number[] = [];
  for (let from = 0; from < text.length; ) {
    let to = from + WINDOW;
    if ((text.codePointAt(to - 1) ?? 0) > 0xffff) to++;
    for (const { index } of segmenters[granularity].segment(text.slice(from, to))) {
      if (index > 0) starts.push(from + index);
    }
    if (to >= text.length) break;
    // The window may have cut its last segment short, so the next one starts with that.
    const last = starts.at(-1) ?? 0;
    from = last > from ? last : to;
  }
  return starts;
}
