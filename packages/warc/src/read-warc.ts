import { Content } from './compression/content.js';
import { gzip } from './compression/gzip.js';
import { zstd } from './compression/zstd.js';
import { Fault, WarcError } from './errors.js';
import { Input } from './input.js';
import { readOptions, type Settings } from './options.js';
import { needsWholeBlock, pageOf, type Reason } from './page.js';
import { urlOf } from './records/head.js';
import { type Found, RecordReader } from './records/reader.js';
import { codecOf, formatOf } from './sniff-warc.js';
import type { Archive, ArchivedPage, Chunks, Counts, Problem, WarcOptions } from './types.js';

const REFUSALS = {
  wacz: 'this is a WACZ file, which is not supported. Unzip it, and read the files in its archive folder.',
  'zstd-dictionary':
    'this zstd file needs a dictionary, which is not supported. Decompress it with that dictionary first.',
};

/**
 * The HTML pages of a WARC file that is plain, gzipped or in zstd, read as they are asked for.
 * Every record is a page or is counted with its reason, and reading goes on after damage.
 */
export function readWarc(bytes: Chunks, options: WarcOptions = {}): Archive {
  const input = new Input(bytes);
  const counts: Counts = {
    records: 0,
    pages: 0,
    otherStatus: 0,
    notHtml: 0,
    revisits: 0,
    notResponses: 0,
    damaged: 0,
    tooLarge: 0,
    unsupported: 0,
  };
  return Object.assign(readPages(input, readOptions(options), counts), { counts });
}

async function* readPages(input: Input, settings: Settings, counts: Counts) {
  let [first, problems]: [Problem | null, number] = [null, 0];
  for await (const found of readRecords(input, settings)) {
    const outcome = await outcomeOf(found, settings);
    counts.records++;
    counts[countFor(outcome)]++;
    const fault = outcome instanceof Fault ? outcome : found.fault;
    if (fault !== undefined) {
      const url = found.fields && urlOf(found.fields);
      const problem = { code: fault.code, message: fault.message, ...found.place, url };
      settings.onProblem?.(problem);
      first ??= problem;
      problems++;
    }
    if (typeof outcome === 'object' && !(outcome instanceof Fault)) yield outcome;
  }
  if (first === null || settings.onProblem) return;
  const howMany = problems === 1 ? 'a problem' : `${problems} problems, the first`;
  const advice =
    'All other pages were read. Pass options.onProblem to get problems without an error.';
  throw new WarcError(
    first,
    `The archive has ${howMany} at offset ${first.offset}: ${first.message} ${advice}`,
  );
}

async function* readRecords(input: Input, settings: Settings): AsyncGenerator<Found> {
  let content: Content | undefined;
  try {
    const format = await formatOf(input);
    if (format === 'wacz' || format === 'zstd-dictionary') {
      const message = REFUSALS[format];
      throw new WarcError({
        code: 'unsupported',
        message,
        offset: 0,
        isInflated: false,
        url: null,
      });
    }
    content = new Content(
      input,
      format ? { plain: null, gzip, zstd }[format] : codecOf(input.held),
    );
    const reader = new RecordReader(content, (record) => needsWholeBlock(record, settings));
    for (let found = await reader.next(); found; found = await reader.next()) yield found;
  } finally {
    await content?.close();
    await input.close();
  }
}

type Outcome = ArchivedPage | Reason | Fault;

async function outcomeOf({ record, fault }: Found, settings: Settings): Promise<Outcome> {
  try {
    return record ? await pageOf(record, settings) : (fault as Fault);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function countFor(outcome: Outcome): keyof Counts {
  if (typeof outcome === 'string') return outcome;
  if (!(outcome instanceof Fault)) return 'pages';
  if (outcome.code === 'too-large') return 'tooLarge';
  return outcome.code === 'unsupported' ? 'unsupported' : 'damaged';
}
