/** The index of the first candidate that still fails, or -1. Batches spare trips to Chromium. */
export type FindFailing = (candidates: string[]) => number | Promise<number>;

const MOST_CHARACTERS = 300;

/** Cuts a failing input down, by tags and then by characters, until no cut leaves it failing. */
export async function shrink(input: string, findFailing: FindFailing): Promise<string> {
  let smallest = input;
  for (let before = ''; before !== smallest; ) {
    before = smallest;
    smallest = await removeRuns(smallest.split(/(?=<)|(?<=>)/), findFailing);
    if (smallest.length <= MOST_CHARACTERS) {
      smallest = await removeRuns([...smallest], findFailing);
    }
  }
  return smallest;
}

/** Removes runs of pieces, halving their length whenever none can go. */
async function removeRuns(all: string[], findFailing: FindFailing): Promise<string> {
  let pieces = all;
  for (let length = Math.ceil(pieces.length / 2); length > 0; ) {
    const candidates = Array.from({ length: Math.ceil(pieces.length / length) }, (_, run) =>
      pieces.toSpliced(run * length, length),
    );
    const failing = candidates[await findFailing(candidates.map((rest) => rest.join('')))];
    if (failing) pieces = failing;
    else length >>= 1;
  }
  return pieces.join('');
}
