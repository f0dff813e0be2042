// Finds where each record starts and ends. No length is believed until what follows bears it out.
import type { Content } from '../compression/content.js';
import { Fault } from '../errors.js';
import type { Fields } from '../fields.js';
import { readResponse } from '../http/response.js';
import type { Place } from '../types.js';
import { isWholeBlock } from './evidence.js';
import { findRecord, isRecordAt, readHead, SIGNATURE } from './head.js';

/** A block up to this size is held whole, so that the records which a wrong length covers are found. */
const MAX_HELD = 32 * 2 ** 20;
const TRAILER = '\r\n\r\n';
const ENDING_LENGTH = 32;

const WRONG_LENGTH = 'the record does not end where its Content-Length says.';
const RECOVERED = 'the Content-Length of the record is wrong. It was read up to the next one.';

export interface WarcRecord {
  fields: Fields;
  /** Only its start, if it is large and was not wanted. */
  block: Buffer;
  length: number;
}

/** A record, a fault, or a record that was recovered from a fault. */
export interface Found {
  place: Place;
  fields: Fields | null;
  record?: WarcRecord;
  fault?: Fault;
}

type Headed = Found & { fields: Fields };

export class RecordReader {
  /** `isWanted` is asked about a large block, of which it gets the start. */
  constructor(
    private readonly content: Content,
    private readonly isWanted: (record: WarcRecord) => Promise<boolean>,
  ) {}

  /** Null at the end of the archive. */
  async next(): Promise<Found | null> {
    const { content } = this;
    if (!(await content.skipPadding()) && content.gap === null) return null;
    const { place } = content;
    const head = await readHead(content, 0);
    await content.skip(head?.end ?? 1);
    if (head === null) return this.lose({ place, fields: null }, 'no whole record starts here.');
    const { fields } = head;
    const found = { place, fields };
    const length = fields.contentLength;
    if (length === null) return this.mend(found, 'the record has no valid Content-Length.');
    if (length > MAX_HELD) {
      const start = { fields, block: await content.peek(MAX_HELD), length };
      if (await this.runsIntoRecords(start.block)) return this.mend(found, WRONG_LENGTH);
      if (!(await this.isWanted(start))) return this.passOver(found, start);
    }
    return this.readBlock(found, length);
  }

  private async readBlock(found: Headed, length: number): Promise<Found> {
    const { content } = this;
    const block = await content.peek(length);
    if (block.length < length) return this.mend(found, 'the record is cut short.');
    const { padding, hasTrailer, next } = await this.endingAt(length);
    if (next !== 'record' && (await content.gapAt(length - 1)))
      return this.lose(found, WRONG_LENGTH);

    const holdsRecord = (await findRecord(content, length)) >= 0;
    if (holdsRecord && next !== null && (await this.endsLikeLastRecord(block, padding))) {
      return this.mend(found, WRONG_LENGTH, true);
    }
    const endsWell = hasTrailer && next !== null;
    // With one sign of the two, it may be the next record or the writer's habit that is at fault.
    const mayBeSound = hasTrailer || next !== null;
    const isSound =
      (endsWell && !holdsRecord) ||
      (mayBeSound &&
        ((await isWholeBlock(found.fields, block)) ?? (endsWell || !block.includes(SIGNATURE))));
    if (!isSound) return this.mend(found, WRONG_LENGTH);
    await content.skip(length);
    return { ...found, record: { fields: found.fields, block, length } };
  }

  private async passOver(found: Headed, record: WarcRecord): Promise<Found> {
    const isWhole = await this.content.skip(record.length);
    const { hasTrailer, next } = await this.endingAt(0);
    if (isWhole && (hasTrailer || next !== null)) return { ...found, record };
    return this.lose(found, `${WRONG_LENGTH} Others in its ${record.length} bytes were not read.`);
  }

  /** The line ends after a block, and what follows them if that is as it should be. */
  private async endingAt(distance: number) {
    const text = (await this.content.peek(distance + ENDING_LENGTH)).toString('latin1', distance);
    const padding = text.search(/[^\r\n\0]|$/);
    const isLast = padding === text.length;
    return {
      padding,
      hasTrailer: /^\r?\n\r?\n/.test(text),
      next: text.startsWith('WARC/', padding) ? 'record' : isLast ? 'end' : null,
    };
  }

  /**
   * Whether a record inside the block has the same trailer as the block. One that a page quotes
   * ends elsewhere, and an archive inside an archive has a trailer of its own.
   */
  private async endsLikeLastRecord(block: Buffer, padding: number): Promise<boolean> {
    let at = block.lastIndexOf(SIGNATURE);
    while (at > 0 && !(await isRecordAt(this.content, at)))
      at = block.lastIndexOf(SIGNATURE, at - 1);
    const head = await readHead(this.content, at);
    if (head?.fields.contentLength == null) return false;
    const between = block.length + padding - (head.end + head.fields.contentLength);
    return between >= 0 && between <= TRAILER.length;
  }

  /** Whether the start of a large block has records, and is not itself a download of an archive. */
  private async runsIntoRecords(start: Buffer): Promise<boolean> {
    const at = await findRecord(this.content, start.length);
    const payload = start.length - (readResponse(start)?.body ?? start).length;
    return at > payload && endsInTrailer(start.subarray(0, at));
  }

  /** Takes all up to the next record for the block, if there is reason to believe that it is. */
  private async mend(found: Headed, message: string, isLikely = false): Promise<Found> {
    const { content } = this;
    const next = await findRecord(content, MAX_HELD);
    const bytes = await content.peek(next < 0 ? MAX_HELD : next);
    const block = bytes.subarray(0, -TRAILER.length);
    const isWhole =
      endsInTrailer(bytes) &&
      !(await content.gapAt(block.length - 1)) &&
      ((await isWholeBlock(found.fields, block)) ?? isLikely);
    if (!isWhole) return this.lose(found, message);
    await content.skip(bytes.length);
    const record = { fields: found.fields, block, length: block.length };
    return { ...found, record, fault: new Fault(RECOVERED, 'wrong-length') };
  }

  /** Moves on to the next record. If the bytes came from a damaged member, that is the fault. */
  private async lose(found: Found, message: string): Promise<Found> {
    const { content } = this;
    const gap = await content.gapAt(0);
    if (gap !== null) {
      // What such a member gives is no place to look for records.
      await content.skip(Number.POSITIVE_INFINITY);
      content.gap = null;
    }
    await this.skipToRecord();
    const isElsewhere = gap !== null && found.fields === null;
    const place = isElsewhere ? { offset: gap.offset, isInflated: false } : found.place;
    return { ...found, place, fault: gap?.fault ?? new Fault(message) };
  }

  /** It stops at a damaged member too, which is another record lost. */
  private async skipToRecord(): Promise<void> {
    const { content } = this;
    for (;;) {
      if (await content.skipTo(SIGNATURE)) {
        if (await isRecordAt(content, 0)) return;
        await content.skip(1);
      } else if (content.gap?.isMember === false) content.gap = null;
      else return;
    }
  }
}

function endsInTrailer(bytes: Buffer): boolean {
  return bytes.subarray(-TRAILER.length).toString('latin1') === TRAILER;
}
