// The labels give the content as one text. This finds the blocks that it was taken from.

const SEED_WORDS = 3;

/** A phrase that is repeated more often than this is followed up only in its first places. */
const MAX_PLACES = 30;

interface Run {
  inPage: number;
  inLabel: number;
  length: number;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/**
 * For each block, the share of its words that the label has. A word of the label is used once, and
 * long matches go first, so that a heading is matched and not its entry in a table of contents.
 */
export function align(blocks: string[][], label: string): number[] {
  const lines = label.split('\n').map(wordsIn);
  const pageWords = blocks.flat();
  const labelWords = lines.flat();
  const matched = new Uint8Array(pageWords.length);
  /** For each word of the label, its place in the page. */
  const places = new Int32Array(labelWords.length).fill(-1);
  const match = (inPage: number, inLabel: number) => {
    matched[inPage] = 1;
    places[inLabel] = inPage;
  };

  for (const { inPage, inLabel, length } of commonRuns(pageWords, labelWords)) {
    const free = [];
    for (let i = 0; i < length; i++)
      if (!matched[inPage + i] && places[inLabel + i] === -1) free.push(i);
    if (free.length >= SEED_WORDS) for (const i of free) match(inPage + i, inLabel + i);
  }

  // A line too short for a run goes to the equal block that is nearest to the line before it.
  const starts = startsOf(blocks);
  const shortBlocks = new Map<string, number[]>();
  for (const [index, words] of blocks.entries()) {
    if (words.length < SEED_WORDS) addTo(shortBlocks, words.join(' '), starts[index] ?? 0);
  }
  let last = places.find((place) => place !== -1) ?? 0;
  for (const [index, start] of startsOf(lines).entries()) {
    const words = lines[index] ?? [];
    if (places[start] === -1 && words.length > 0) {
      const free = shortBlocks.get(words.join(' '))?.filter((place) => !matched[place]) ?? [];
      const [nearest] = free.sort((a, b) => Math.abs(a - last) - Math.abs(b - last));
      if (nearest !== undefined) for (const i of words.keys()) match(nearest + i, start + i);
    }
    const place = places[start + words.length - 1] ?? -1;
    if (place !== -1) last = place;
  }

  return blocks.map(({ length }, index) => {
    const start = starts[index] ?? 0;
    return (
      matched.subarray(start, start + length).reduce((sum, one) => sum + one, 0) / (length || 1)
    );
  });
}

/** The runs of words that both have, longest first. */
function commonRuns(page: string[], label: string[]): Run[] {
  const seedAt = (words: string[], at: number) => words.slice(at, at + SEED_WORDS).join(' ');
  const seeds = new Map<string, number[]>();
  for (const at of label.keys()) addTo(seeds, seedAt(label, at), at);
  const runs: Run[] = [];
  for (const inPage of page.keys()) {
    for (const inLabel of seeds.get(seedAt(page, inPage))?.slice(0, MAX_PLACES) ?? []) {
      if (inPage > 0 && page[inPage - 1] === label[inLabel - 1]) continue;
      let length = 0;
      while (inPage + length < page.length && page[inPage + length] === label[inLabel + length])
        length++;
      runs.push({ inPage, inLabel, length });
    }
  }
  return runs.sort((a, b) => b.length - a.length);
}

function startsOf(lists: string[][]): number[] {
  let total = 0;
  return lists.map(({ length }) => {
    total += length;
    return total - length;
  });
}

function addTo(map: Map<string, number[]>, key: string, value: number): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}
