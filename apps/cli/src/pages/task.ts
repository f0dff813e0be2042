import { describeError } from '../errors.js';
import { escapeText } from '../terminal.js';
import type { Input } from './inputs.js';
import type { PageOptions } from './options.js';
import { Page } from './page.js';

/** Results are gathered up to this length, since a write for each line would be slow. */
const CHUNK_LENGTH = 64 * 1024;

/** Where the results go. */
export interface View {
  isTerminal: boolean;
  hasColor: boolean;
  /** Whether the run may have several pages. */
  areSeveral: boolean;
}

/** The options of a command, as its task gets them. */
export type Settings<Options> = Options & PageOptions & View;

/** What a command that reads HTML does. `run` may be called in a worker thread. */
export interface PageTask<Options> {
  /** Gives the results for a page. Strings are gathered, and bytes are passed on at once. */
  run(page: Page, settings: Settings<Options>): AsyncIterable<string | Uint8Array>;
  /** Throws if the options are wrong, before any page is read. */
  validate?(settings: Settings<Options>): void;
  /** Whether `run` makes its results safe for a terminal itself, as it must to colour them. */
  isEscaped?(settings: Settings<Options>): boolean;
  /** What comes before all results. */
  header?(settings: Settings<Options>): string;
  /** What stands between the results of two pages. */
  separator?(settings: Settings<Options>): string;
  /** Whether a page with a `count` makes the exit code 1. */
  countsErrors?: boolean;
  summarize?(totals: Totals, settings: Settings<Options>): void | Promise<void>;
}

export interface Totals {
  /** How many pages were worked on to their end. */
  pages: number;
  /** The sum of the pages' counts, and how many pages had one. */
  count: number;
  pagesWithCount: number;
}

/** One run of a command, in a form that can be sent to a worker thread. */
export interface Job {
  command: string;
  settings: Settings<object>;
}

/** Something that came of the work on a page. `count` is the page's count so far. */
export type PageEvent = { count: number } & (
  | { type: 'output'; bytes: Uint8Array }
  | { type: 'end'; warning: string | null; failure: string | null }
);

export type Outcome = PageEvent[];

/** Runs a task on one page. It never throws: a failure is part of the last event. */
export async function* runTask(
  task: PageTask<object>,
  { settings }: Job,
  input: Input,
): AsyncGenerator<PageEvent> {
  const page = new Page(input, settings);
  const mustEscape = settings.isTerminal && !task.isEscaped?.(settings);
  const output = (data: string | Uint8Array): PageEvent => {
    const safe = mustEscape ? escapeText(Buffer.from(data).toString()) : data;
    const bytes = typeof safe === 'string' ? Buffer.from(safe) : safe;
    return { type: 'output', bytes, count: page.count };
  };

  let gathered = '';
  let failure: string | null = null;
  try {
    for await (const piece of task.run(page, settings)) {
      if (typeof piece === 'string') {
        gathered += piece;
        if (gathered.length < CHUNK_LENGTH) continue;
      }
      if (gathered !== '') yield output(gathered);
      gathered = '';
      if (typeof piece !== 'string') yield output(piece);
    }
  } catch (error) {
    failure = describeError(error);
  }
  if (gathered !== '') yield output(gathered);
  yield { type: 'end', warning: page.warning, failure, count: page.count };
}
