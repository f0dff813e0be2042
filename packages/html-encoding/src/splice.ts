import { applyChanges } from '@x/html-core/spans';
import { ByteWriter, toBytes } from './bytes.js';
import { ChangeEncoder } from './change-encoder.js';
import { type Cursor, createCursor } from './cursor.js';
import { findDeclaration } from './declaration.js';
import { decodeHtml } from './decode.js';
import { createDecoder, readableEncodingName } from './encodings.js';
import { Iso2022JpFraming, seekerIn, viewOfText } from './iso-2022-jp.js';
import { type Choice, Sniffer } from './sniff.js';
import { SpliceError } from './splice-error.js';
import { narrowChanges, type TextChange } from './text-changes.js';

/**
 * Applies changes of a page's decoded text to its bytes. The encoding, the byte order mark and
 * every untouched byte stay, even invalid ones. A character that the encoding lacks is written as
 * a numeric reference. What cannot be written so that it reads back throws a `SpliceError`,
 * and so does a `<meta>` that would name another encoding than the bytes are in.
 *
 * `encoding` is the one that `decodeHtml` reported. Changes are sorted and do not overlap.
 */
export function spliceBytes(
  bytes: Uint8Array | ArrayBuffer,
  encoding: string,
  changes: readonly TextChange[],
): Uint8Array {
  const page = toBytes(bytes);
  if (!Array.isArray(changes)) throw new TypeError('Pass the changes as an array.');
  if (changes.length === 0) return new Uint8Array(page);

  const sniffer = new Sniffer({ encoding: readableEncodingName(encoding) });
  const { encoding: name, bomLength } = sniffer.certain(page) as Choice;
  const body = page.subarray(bomLength);
  const source = createDecoder(name).decode(body);
  const encoder = new ChangeEncoder(name);
  const spelled = narrowChanges(changes, source, name).filter(
    ({ start, end, text }) => start < end || text !== '',
  );
  for (const change of spelled) change.text = encoder.spell(change);

  const writer = new ByteWriter(page.length);
  writer.write(page.subarray(0, bomLength));
  if (name === 'ISO-2022-JP') writer.write(spliceWithModes(body, spelled, encoder));
  else splicePlainly(body, spelled, encoder, createCursor(body, source, name), writer);

  const output = writer.toBytes();
  const { text } = decodeHtml(output, { encoding: name });
  assertReadsBack(text, source, spelled);
  const label = bomLength === 0 ? findNewLabel(page, output, name) : null;
  if (label !== null && decodeHtml(output).text !== text) {
    const cause = `the page would say that it is in ${label}, but its bytes are in ${name}. Convert the file first`;
    throw new SpliceError(changes[0]?.start ?? 0, cause);
  }
  return output;
}

/** The encoding that a page declares only since it was changed, unless it is in that. */
function findNewLabel(before: Uint8Array, after: Uint8Array, encoding: string): string | null {
  const labelOf = (page: Uint8Array) =>
    new Sniffer().declared(page, findDeclaration(page))?.encoding;
  const label = labelOf(after);
  return label === undefined || label === encoding || label === labelOf(before) ? null : label;
}

function splicePlainly(
  body: Uint8Array,
  changes: TextChange[],
  encoder: ChangeEncoder,
  cursor: Cursor,
  writer: ByteWriter,
): void {
  let copied = 0;
  for (const { start, end, text } of changes) {
    writer.write(body.subarray(copied, cursor.seek(start)));
    writer.write(encoder.encode(text));
    copied = cursor.seek(end);
  }
  writer.write(body.subarray(copied));
}

function spliceWithModes(
  body: Uint8Array,
  changes: TextChange[],
  encoder: ChangeEncoder,
): Uint8Array {
  const framing = new Iso2022JpFraming();
  const view = framing.toView(body, true);
  const seek = seekerIn(view);
  const inView = changes.map(({ start, end, text }) => ({
    start: seek(start),
    end: seek(end),
    text: viewOfText(encoder.encode(text)),
  }));
  return framing.toBytes(applyChanges(view, inView), true);
}

/** A stray lead byte can swallow the first byte that a change puts after it. */
function assertReadsBack(output: string, source: string, changes: readonly TextChange[]): void {
  let offset = 0;
  let copied = 0;
  for (const [index, { start, end, text }] of changes.entries()) {
    const isLast = index === changes.length - 1;
    const expected = source.slice(copied, start) + text + (isLast ? source.slice(end) : '');
    if (output.slice(offset, isLast ? undefined : offset + expected.length) !== expected) {
      throw new SpliceError(start, 'it would merge with the bytes beside it into other characters');
    }
    offset += expected.length;
    copied = end;
  }
}
