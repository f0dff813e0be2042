/** One pass over the work. It returns its result, so that the work cannot be optimized away. */
export type Contestant = () => unknown;

export interface RaceOptions {
  /** The least number of timed turns for each contestant. */
  rounds?: number;
  /** How long each contestant runs before the timing starts, in milliseconds. */
  warmUp?: number;
  /** A turn repeats the pass until it lasts about this many milliseconds. */
  turn?: number;
}

const kept: { result: unknown } = { result: undefined };

/** The median milliseconds per pass of each contestant, taking turns after a warm-up. */
export function race<Name extends string>(
  contestants: Record<Name, Contestant>,
  { rounds = 12, warmUp = 1000, turn = 150 }: RaceOptions = {},
): Record<Name, number> {
  const lanes = Object.entries<Contestant>(contestants).map(([name, pass]) => {
    // Turns are long so that a contestant meets the collections that its own garbage causes.
    const passes = Math.max(1, Math.round(turn / warm(pass, warmUp)));
    return { name, pass, passes, times: [] as number[] };
  });
  const orders = balancedOrders(lanes);
  for (let round = 0; round < rounds; round += orders.length) {
    for (const lane of orders.flat()) lane.times.push(time(lane.pass, lane.passes));
  }
  const medians = lanes.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/**
 * Orders in which every item has each place, and follows each other item, equally often (a
 * Williams design). Plain rotation would always leave one contestant's garbage to the same other.
 */
export function balancedOrders<T>(items: T[]): T[][] {
  const count = items.length;
  const zigzag = items.map((_, place) => (place % 2 ? (place + 1) / 2 : count - place / 2));
  const orders = items.map((_, shift) => zigzag.map((at) => items[(at + shift) % count] as T));
  return count % 2 ? [...orders, ...orders.map((order) => order.toReversed())] : orders;
}

/** Runs the pass for a while, and returns the milliseconds that its fastest run took. */
function warm(pass: Contestant, duration: number): number {
  const end = performance.now() + duration;
  let fastest = Number.POSITIVE_INFINITY;
  do fastest = Math.min(fastest, time(pass));
  while (performance.now() < end);
  return Math.max(fastest, 1e-4);
}

/** The mean milliseconds of a pass that is repeated `passes` times. */
export function time(pass: Contestant, passes = 1): number {
  const start = performance.now();
  for (let done = 0; done < passes; done++) kept.result = pass();
  const elapsed = performance.now() - start;
  kept.result = undefined;
  return elapsed / passes;
}

/** A contestant that does the work on each input in turn, keeping only the latest result. */
export function overAll<T>(inputs: readonly T[], work: (input: T) => unknown): Contestant {
  return () => {
    for (const input of inputs) kept.result = work(input);
  };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Uses a string. One built with `+` is only a tree of pieces until something reads it. */
export function read(text: string): number {
  return text.charCodeAt(text.length >> 1);
}
