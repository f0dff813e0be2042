import { NotHtmlError } from '@x/html-load';
import { LimitError } from '@x/html-tokenizer';
import { describeError } from '../errors.js';
import type { Input } from '../input/inputs.js';
import { SLICE_LENGTH, slices } from '../slices.js';
import { escapeText } from '../terminal.js';
import type { PageOptions } from './options.js';
import { Page, type Report } from './page.js';

/** Where the results go. */
export interface View {
  isTerminal: boolean;
  hasColor: boolean;
  /** Whether the run may have several pages. */
  areSeveral: boolean;
  /** Whether an input is known to be an archive, or is named as one. */
  hasArchives: boolean;
}

/** The options of a command, as its task gets them. */
export type Settings<Options> = Options & PageOptions & View;

/** What a command that reads HTML does. `run` may be called in a worker thread. */
export interface PageTask<Options> {
  /** Gives the results for a page. Strings are gathered, and bytes are passed on at once. */
  run(page: Page, settings: Settings<Options>): AsyncIterable<string | Uint8Array>;
  /** Throws if the options are wrong, before any page is read. */
  validate?(settings: Settings<Options>): void;
  /** Whether an archive means its pages. It does unless this is false. */
  readsArchives?: boolean;
  /** Which of the inputs to work on, if not all. */
  choose?(inputs: Input[], settings: Settings<Options>): Input[];
  /** Whether `run` makes its results safe for a terminal itself, as it must to colour them. */
  isEscaped?(settings: Settings<Options>): boolean;
  /** What comes before all results. */
  header?(settings: Settings<Options>): string;
  /** What stands between the results of two pages. */
  separator?(settings: Settings<Options>): string;
  /** Whether a page with a `count` makes the exit code 1. */
  countsErrors?(settings: Settings<Options>): boolean;
  /** Gets the `findings` of each page, in order and on the main thread. */
  collect?(findings: string, settings: Settings<Options>): void;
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
export type PageEvent = { type: 'output'; bytes: Uint8Array; count: number } | PageEnd;

export interface PageEnd extends Report {
  type: 'end';
  failure: string | null;
  /** The kinds of failure that are dealt with, and not only reported. */
  cause?: 'not-html' | 'too-large';
}

export type Outcome = PageEvent[];

/** Runs a task on one page. It never throws: a failure is part of the last event. */
export async function* runTask(
  task: PageTask<object>,
  { settings }: Job,
  input: Input,
): AsyncGenerator<PageEvent> {
  const page = new Page(input, settings);
  const mustEscape = settings.isTerminal && !task.isEscaped?.(settings);
  const output = (bytes: Uint8Array): PageEvent => ({
    type: 'output',
    bytes,
    count: page.report.count,
  });
  const outputText = (text: string) => output(Buffer.from(mustEscape ? escapeText(text) : text));

  // A write for each line would be slow.
  let gathered = '';
  let ending: Pick<PageEnd, 'failure' | 'cause'> = { failure: null };
  try {
    if (input.problem !== undefined) throw new Error(input.problem);
    for await (const piece of task.run(page, settings)) {
      if (typeof piece === 'string' && gathered.length + piece.length < SLICE_LENGTH) {
        gathered += piece;
        continue;
      }
      if (gathered !== '') yield outputText(gathered);
      gathered = '';
      if (typeof piece !== 'string' && !mustEscape) yield output(piece);
      else if (typeof piece === 'string' && piece.length < SLICE_LENGTH) gathered = piece;
      else for (const slice of slices(asText(piece))) yield outputText(slice);
    }
  } catch (error) {
    ending = { failure: describeError(error), cause: causeOf(error) };
  }
  if (gathered !== '') yield outputText(gathered);
  yield { type: 'end', ...page.report, ...ending };
}

function causeOf(error: unknown): PageEnd['cause'] {
  if (error instanceof NotHtmlError) return 'not-html';
  return error instanceof LimitError && error.limit === 'maxInputSize' ? 'too-large' : undefined;
}

function asText(piece: string | Uint8Array): string {
  return typeof piece === 'string' ? piece : Buffer.from(piece).toString();
}
