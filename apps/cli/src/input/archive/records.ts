// Finds where each record starts and ends. warcio reads the headers, but its own loop over the
// records trusts every length: it never returns from an archive that is cut short.
// https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/
import { AsyncIterReader, StatusAndHeadersParser } from 'warcio';
import { ARCHIVE_START } from '../gzip.js';
import type { ByteQueue } from './byte-queue.js';

/** No headers are longer, and those of most records fit in the first look. */
const LOOKS = [2048, 256 * 1024];
/** A record up to this size is held whole, so that those which a wrong length covers can be found. */
const MAX_HELD = 32 * 2 ** 20;

const AFTER_BLOCK = /^(?:\r?\n\r?\n|[\r\n]*(?:WARC\/|$))/;
const NEXT_RECORD = /WARC\/\d\.\d+\r?\n(?:WARC|Content)-/i;

export interface Head {
  text: string;
  firstLine: string;
  headers: Headers;
  length: number;
}

/** A record whose block is next in the queue, or else what is wrong at some offset. */
export type Found = { at: string } & ({ headers: Headers; length: number } | { fault: string });

/** The first line and the headers at some distance from the front, as WARC and HTTP write them. */
export async function readHead(queue: ByteQueue, from: number, end: number): Promise<Head | null> {
  for (const look of LOOKS) {
    const bytes = (await queue.peek(Math.min(from + look, end))).subarray(from);
    const blankLine = /(?<=[^\r\n])\r?\n\r?\n/.exec(bytes.toString('latin1'));
    if (blankLine === null) continue;
    const text = `${bytes.toString('utf8', 0, blankLine.index).trimStart()}\r\n\r\n`;
    const parsed = await new StatusAndHeadersParser().parse(
      new AsyncIterReader([Buffer.from(text)], null),
      { headersClass: Headers },
    );
    const length = blankLine.index + blankLine[0].length;
    return (
      parsed && { text, firstLine: parsed.statusline, headers: parsed.headers as Headers, length }
    );
  }
  return null;
}

export class RecordReader {
  constructor(
    private readonly queue: ByteQueue,
    private readonly isGzipped: boolean,
  ) {}

  /** Null at the end of the archive. After a record, `endBlock` has to be called. */
  async next(): Promise<Found | null> {
    const { queue } = this;
    let start = (await queue.peek(16)).toString('latin1');
    while (/^[\r\n\0]/.test(start)) {
      await queue.skip(start.search(/[^\r\n\0]|$/));
      start = (await queue.peek(16)).toString('latin1');
    }
    if (start === '') {
      const at = `offset ${queue.damage?.offset}`;
      const fault = this.takeDamage();
      return fault === null ? null : { at, fault };
    }
    const inFile = this.isGzipped ? queue.memberOffset : queue.offset;
    const at = inFile === undefined ? `offset ${queue.offset} once inflated` : `offset ${inFile}`;
    const head = ARCHIVE_START.test(start)
      ? await readHead(queue, 0, Number.POSITIVE_INFINITY)
      : null;
    const length = head?.headers.get('content-length') ?? '';
    // A record that is cut off in its headers runs into those of the next.
    const isWhole = head !== null && !NEXT_RECORD.test(head.text.slice(1));
    if (isWhole && /^\d+$/.test(length)) {
      await queue.skip(head.length);
      return { at, headers: head.headers, length: Number(length) };
    }
    await queue.skip(1);
    const fault = isWhole
      ? 'the record has no valid Content-Length.'
      : 'no whole record starts here.';
    return { at, fault: await this.recover(fault) };
  }

  /** Moves past a block. Gives it if it is wanted, or says what is wrong with it. */
  async endBlock(
    length: number,
    isWanted: boolean,
  ): Promise<{ block: Buffer } | { fault: string }> {
    const { queue } = this;
    const isHeld = isWanted || length <= MAX_HELD;
    const held = isHeld ? length : 0;
    const wasThere = await queue.skip(length - held);
    const bytes = await queue.peek(held + 16);
    const isWhole = wasThere && bytes.length >= held;
    if (isWhole && AFTER_BLOCK.test(bytes.toString('latin1', held))) {
      await queue.skip(held);
      return { block: bytes.subarray(0, held) };
    }
    const problem = isWhole ? 'does not end where its Content-Length says' : 'is cut short';
    const loss = isHeld ? '' : ` Any others in its ${length} bytes were not read.`;
    return { fault: await this.recover(`the record ${problem}.${loss}`) };
  }

  /** Moves on to the next record. If damaged gzip data comes first, that is the fault to report. */
  private async recover(fault: string): Promise<string> {
    const { queue } = this;
    const [step, overlap] = [64 * 1024, 32];
    for (;;) {
      const text = (await queue.peek(step)).toString('latin1');
      const found = text.search(NEXT_RECORD);
      const isLast = text.length < step;
      await queue.skip(found >= 0 ? found : isLast ? text.length : step - overlap);
      if (found >= 0) return fault;
      if (isLast) return this.takeDamage() ?? fault;
    }
  }

  private takeDamage(): string | null {
    const { damage } = this.queue;
    this.queue.damage = null;
    return damage && `the gzip data is damaged: ${damage.damage}.`;
  }
}
