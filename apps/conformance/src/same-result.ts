// Neither chunk boundaries nor asking for errors may change anything that comes out.
import { type Document, type Fragment, stringifyJson, toJson } from '@x/html-ast';
import type { ParseError } from '@x/html-tokenizer';
import type { Random } from '@x/test-support/random';
import { attempt, type Failure } from './outcome.js';

/** Runs the input whole if `chunks` is null, and returns everything in the result as text. */
export type Run = (chunks: string[] | null, onError?: (error: ParseError) => void) => string;

/** All the fields of a tree, offsets included. */
export function snapshot(root: Document | Fragment): string {
  return `${stringifyJson(toJson(root))}\n${root.source}`;
}

/** The input one UTF-16 unit at a time, and in short and in longer chunks of random lengths. */
export function waysToCut(input: string, random: Random): string[][] {
  return [input.split(''), random.chunks(input, 4), random.chunks(input, 1 + (input.length >> 1))];
}

/** The first way of cutting the input, with errors on or off, that changes the result. */
export function findChange(input: string, cuts: string[][], run: Run): Failure | null {
  const quietly = (chunks: string[] | null) => attempt(() => run(chunks));
  const withErrors = (chunks: string[] | null) => {
    const errors: string[] = [];
    const result = attempt(() => run(chunks, (error) => void errors.push(JSON.stringify(error))));
    return { result, errors: errors.join('\n') };
  };
  const differ = (name: string, ours: string, expected: string) =>
    ours === expected ? null : { name, input, ours, expected };

  const whole = quietly(null);
  if (whole.startsWith('threw ')) return differ('whole', whole, 'no exception');
  const reported = withErrors(null);
  let failure = differ('with onError', reported.result, whole);
  for (const chunks of cuts) {
    const name = `in chunks of ${chunks.slice(0, 30).map((chunk) => chunk.length)}`;
    const { result, errors } = withErrors(chunks);
    failure ??=
      differ(name, quietly(chunks), whole) ??
      differ(`with onError, ${name}`, result, whole) ??
      differ(`errors, ${name}`, errors, reported.errors);
  }
  return failure;
}

/** The failure, if there is one, with the name of its case in front. */
export function named(name: string, failure: Failure | null): Failure | null {
  return failure && { ...failure, name: `${name}, ${failure.name}` };
}
