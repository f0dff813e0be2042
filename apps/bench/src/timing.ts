/** One pass over the work. It returns its result, so that the work cannot be optimized away. */
export type Pass = () => unknown;

const kept: { result: unknown } = { result: undefined };

/** The mean milliseconds of a pass, which runs once and is then repeated until `least` are up. */
export function time(pass: Pass, least = 0): number {
  const start = performance.now();
  let passes = 0;
  let elapsed: number;
  do {
    kept.result = pass();
    passes++;
    elapsed = performance.now() - start;
  } while (elapsed < least);
  kept.result = undefined;
  return elapsed / passes;
}

/** The same for a pass that may return a promise. */
export async function timeAwaited(pass: Pass, least: number): Promise<number> {
  const start = performance.now();
  let passes = 0;
  do {
    await pass();
    passes++;
  } while (performance.now() - start < least);
  return (performance.now() - start) / passes;
}

/** Three turns are enough for a median. So are fewer, if they took `enough` milliseconds to even out. */
export function needsTurn(times: number[], enough = 300): boolean {
  return times.length < 3 && times.reduce((sum, each) => sum + each, 0) < enough;
}

/** A pass that does the work on each input in turn, keeping only the latest result. */
export function overAll<T>(inputs: readonly T[], work: (input: T) => unknown): Pass {
  return () => {
    for (const input of inputs) kept.result = work(input);
  };
}

/** Uses a string. One built with `+` is only a tree of pieces until something reads it. */
export function read(text: string): number {
  return text === '' ? 0 : text.charCodeAt(text.length >> 1);
}

/** The items in their order for one round, so that each goes first equally often. */
export function inTurn<T>(items: readonly T[], round: number): T[] {
  const first = round % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}
