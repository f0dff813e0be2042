// Puts the pages of web archives in their place. `@x/warc` is loaded only for what may be one.
import type { AllLimits } from '@x/html-core/limits';
import type { ArchivedPage, Problem, WarcOptions } from '@x/warc';
import { describeError, withLimitFlag } from '../errors.js';
import type { ArchiveTally } from './archive-tally.js';
import { lookInto, open, putBack } from './bytes.js';
import { isArchiveName } from './extensions.js';
import type { Input } from './inputs.js';

const STARTS_AS_PAGE = /^(?:\xef\xbb\xbf)?\s*<[!?a-z]/i;

interface ArchiveOptions {
  status?: WarcOptions['status'];
  limits?: AllLimits;
}

/** Whether any seems to be an archive. Of several inputs, none is opened before its turn. */
export async function expectArchives(inputs: Input[]): Promise<boolean> {
  if (inputs.length === 1) await recognize(inputs[0] as Input);
  return inputs.some(seemsArchive);
}

export function seemsArchive({ archive, name }: Input): boolean {
  return archive === undefined ? isArchiveName(name) : archive !== null;
}

export async function* pagesIn(
  inputs: Input[],
  options: ArchiveOptions,
  tally: ArchiveTally,
): AsyncGenerator<Input> {
  for (const input of inputs) {
    await recognize(input);
    if (input.archive) yield* readArchive(input, options, tally);
    else yield input;
  }
}

async function recognize(input: Input): Promise<void> {
  if (input.archive !== undefined) return;
  input.archive = null;
  try {
    const head = await lookInto(input, ({ length }) => length > 0);
    if (STARTS_AS_PAGE.test(head.toString('latin1', 0, 256))) return;
    const { format, bytes } = await (await import('@x/warc')).sniffWarc(open(input));
    if (input.bytes === undefined) putBack(input, bytes);
    if (format !== null) input.archive = { isCompressed: format !== 'plain' };
  } catch (error) {
    input.problem = describeError(error);
  }
}

async function* readArchive(input: Input, { status, limits }: ArchiveOptions, tally: ArchiveTally) {
  const { readWarc } = await import('@x/warc');
  const problems: Input[] = [];
  const onProblem = (problem: Problem) => problems.push(standIn(input, describe(problem)));
  const archive = readWarc(open(input), { status, limits, onProblem });
  try {
    for await (const page of archive) {
      yield* problems.splice(0);
      yield inputOf(page, input);
    }
  } catch (error) {
    problems.push(standIn(input, describeError(error)));
  }
  input.bytes = undefined;
  tally.add(archive.counts);
  yield* problems;
}

function inputOf({ url, contentType, bytes, ...capture }: ArchivedPage, archive: Input): Input {
  const place = `${archive.name}: ${url ?? capture.recordId ?? 'a record with no URL'}`;
  return {
    name: url ?? place,
    url: URL.parse(url ?? '')?.href,
    contentType,
    path: null,
    size: bytes.length,
    bytes,
    record: { place, capture },
  };
}

function describe({ offset, isInflated, url, message }: Problem): string {
  const place = `offset ${offset}${isInflated ? ' once inflated' : ''}${url ? ` (${url})` : ''}`;
  return `${place}: ${withLimitFlag(message, 'maxInputSize')}`;
}

function standIn({ name }: Input, problem: string): Input {
  return { name, url: undefined, contentType: null, path: null, size: 0, problem };
}
