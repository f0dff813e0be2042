import type { Pass } from './timing.js';

/** What the command line asked for. */
export interface Settings {
  /** The user's own pages, in place of the shared ones. */
  folder?: string | undefined;
  /** How many times to run each race, in place of its own number. */
  runs?: number | undefined;
  /** One run, with no warm-up and short turns: enough to see that everything works. */
  quick?: boolean | undefined;
}

/** A group of measurements, with a heading of its own in the report. */
export interface Suite {
  /** What `--only` calls it. */
  name: string;
  title: string;
  races?: Race[];
  /** Measures and prints what does not fit the form of a race. */
  run?(settings: Settings): void;
}

/** The same work done by tagsift and its peers, with a row for each workload and peer. */
export interface Race {
  work: string;
  /**
   * `warm`, the default, is the speed after a warm-up. `cold` is the speed of a process's first
   * pass. `heap` is the memory that the result of a pass keeps alive.
   */
  method?: 'warm' | 'cold' | 'heap';
  /** How many times to run it, each time in new processes. */
  runs?: number;
  /** In milliseconds, if the usual three seconds are too few. */
  warmUp?: number;
  workloads(settings: Settings): Workload[] | Promise<Workload[]>;
  ours: Contestant;
  peers: Record<string, Contestant>;
  target?: Target | ((row: Row) => Target | undefined);
  /** Adds a row for the geometric mean over the workloads, with this target. */
  meanTarget?: Target;
}

export interface Workload {
  name: string;
  inputs: string[];
}

/**
 * Gets ready, outside the timing, for a pass over the inputs. It imports its own library, so that
 * its process loads no other's.
 */
export type Contestant = (inputs: string[]) => Promise<Pass>;

/** The bound that our figure over theirs should keep to. */
export type Target = { atLeast: number } | { atMost: number };

/** What a target may depend on. */
export interface Row {
  workload: Workload;
  peer: string;
  /** The names of all the peers, by their figures on this workload, highest first. */
  ranking: string[];
}

/** The name that our own contestant goes by. */
export const OURS = 'tagsift';

export function contestantsOf({ ours, peers }: Race): Record<string, Contestant> {
  return { [OURS]: ours, ...peers };
}
