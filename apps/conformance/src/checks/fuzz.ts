import { createContext, Script } from 'node:vm';
import { serialize } from '@x/html-ast';
import type { ParseError } from '@x/html-tokenizer';
import { makeFuzzCase } from '@x/test-support/fuzz';
import { Random } from '@x/test-support/random';
import { shrink } from '@x/test-support/shrink';
import type { Sample } from '@x/test-support/soup';
import { parseChunks, parseWhole, tokenizeChunks } from '../feed.js';
import { assertSoundError, assertSoundTokens, assertSoundTree } from '../invariants.js';
import type { Failure, Outcome } from '../outcome.js';
import { findChange, named, type Run, snapshot } from '../same-result.js';

export interface FuzzOptions {
  seed: number;
  /** The pages to damage. */
  pages: string[];
  /** Asked before each case, with the number done so far. */
  isDone(cases: number): boolean;
  /** How many failing inputs to shrink and give details of. */
  show: number;
}

type FuzzCase = Sample & { templateFor: boolean };

const HANG_SECONDS = 30;
const HANG = 'hang';

/**
 * On any input there is no hang and no exception but a LimitError, the result is sound, and it is
 * the same whole or in chunks, with errors reported or not.
 */
export async function fuzz({ seed, pages, isDone, show }: FuzzOptions): Promise<Outcome> {
  const outcome: Outcome = { cases: 0, failed: 0, failures: [] };
  for (; !isDone(outcome.cases); outcome.cases++) {
    const random = new Random(seed, outcome.cases);
    const { input, ...options } = {
      ...makeFuzzCase(random, pages),
      templateFor: random.chance(0.8),
    };
    const check = (text: string) =>
      unlessHung(text, () => checkCase({ input: text, ...options }, new Random(seed, text)));
    const failure = check(input);
    if (!failure || ++outcome.failed > show) continue;
    // Every step of shrinking a hang would take as long as the hang.
    const smallest =
      failure.name === HANG ? null : check(await shrink(input, (texts) => texts.findIndex(check)));
    const name = `case ${outcome.cases} ${JSON.stringify(options)}`;
    outcome.failures.push(named(name, smallest ?? failure) as Failure);
  }
  return outcome;
}

function checkCase({ input, context, ...options }: FuzzCase, random: Random): Failure | null {
  const cuts = [random.chunks(input, random.pick([3, 16, 200, 5000]))];
  // Random cuts move when the input shrinks, so a short input gets every cut.
  if (input.length < 500) cuts.push(input.split(''));

  const tokens: Run = (chunks, onError) => {
    const result = tokenizeChunks(chunks ?? [input], { onError, isBare: false });
    assertSoundTokens(result, input);
    return JSON.stringify(result);
  };
  const tree: Run = (chunks, onError) => {
    const root = chunks
      ? parseChunks(chunks, { ...options, onError })
      : parseWhole(input, { ...options, context, onError });
    assertSoundTree(root, input);
    return snapshot(root) + serialize(root);
  };
  return (
    named('tokens', findChange(input, cuts, guarded(tokens, input))) ??
    named('tree', findChange(input, context ? [] : cuts, guarded(tree, input)))
  );
}

/** The run with its errors checked, and with a LimitError as a result like any other. */
function guarded(run: Run, input: string): Run {
  return (chunks, onError) => {
    const onSoundError = (error: ParseError) => {
      assertSoundError(error, input);
      onError?.(error);
    };
    try {
      return run(chunks, onError && onSoundError);
    } catch (error) {
      if (error instanceof Error && error.name === 'LimitError') return error.message;
      throw error;
    }
  };
}

const sandbox = createContext({});
const callCheck = new Script('check()');

/** A script's timeout is the one way to interrupt a loop that never yields. */
function unlessHung(input: string, check: () => Failure | null): Failure | null {
  sandbox.check = check;
  try {
    return callCheck.runInContext(sandbox, { timeout: HANG_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { name: HANG, input, ours: `no result in ${HANG_SECONDS} s`, expected: 'a result' };
  }
}
