import type { DecodeOptions } from '@x/html-encoding';
import { EncodingFinder, Iso2022JpFraming, NOT_PLAIN } from '@x/html-encoding/streaming';
import { BYTES, CharsetCodec, type Codec, type Framing, NON_ASCII, TEXT } from './codec.js';
import { Iso2022JpCodec } from './iso-2022-jp.js';
import { Utf16Framing } from './utf-16.js';

/**
 * One page's way from bytes to their view and back. While the encoding is still open, plain ASCII
 * passes both ways, and the first thing that is not holds up what follows it.
 */
export class Transcoder implements Codec {
  hidesAscii = false;
  private finder: EncodingFinder | null;
  private framing = BYTES;
  private codec = TEXT;
  private heldInput = '';
  private isInputBlocked = false;
  /** As text, since it is ASCII but for what handlers have inserted. */
  private heldOutput = '';
  private readonly uncheckedTexts: string[] = [];

  constructor(options: DecodeOptions) {
    this.finder = new EncodingFinder(options, true);
  }

  /** All that `toView` gave must have come back through `toBytes` before it is called again. */
  toView(bytes: Uint8Array, isLast: boolean): string {
    const { finder } = this;
    if (finder === null) return this.framing.toView(bytes, isLast);
    const news = BYTES.toView(bytes, isLast);
    const choice = finder.write(news, isLast);
    const held = this.heldInput + news;
    if (choice !== null) {
      this.settle(choice.encoding);
      return this.framing === BYTES ? held : this.toView(BYTES.toBytes(held, isLast), isLast);
    }
    this.heldInput = held;
    if (finder.isAtSignature || this.isInputBlocked) return '';
    const end = held.search(NOT_PLAIN);
    this.isInputBlocked = end >= 0;
    this.heldInput = end < 0 ? '' : held.slice(end);
    return end < 0 ? held : held.slice(0, end);
  }

  toBytes(view: string, isLast: boolean): Uint8Array {
    const all = this.heldOutput + view;
    let end = all.length;
    if (this.finder !== null && this.heldOutput !== '') end = 0;
    else if (this.finder !== null && NON_ASCII.test(view)) end = view.search(NON_ASCII);
    this.heldOutput = end === 0 ? all : all.slice(end);
    return this.framing.toBytes(end === 0 ? '' : all.slice(0, end), isLast);
  }

  decode(view: string): string {
    return this.codec.decode(view);
  }

  encode(text: string, isVerbatim: boolean): string {
    if (this.finder !== null && isVerbatim) this.uncheckedTexts.push(text);
    return this.codec.encode(text, isVerbatim);
  }

  private settle(encoding: string): void {
    [this.framing, this.codec] = partsFor(encoding);
    this.hidesAscii = this.codec.hidesAscii;
    this.finder = null;
    this.heldInput = '';
    for (const text of this.uncheckedTexts.splice(0)) this.codec.encode(text, true);
    this.heldOutput = this.codec.encode(this.heldOutput, false);
  }
}

function partsFor(encoding: string): [Framing, Codec] {
  if (encoding.startsWith('UTF-16')) return [new Utf16Framing(encoding === 'UTF-16LE'), TEXT];
  if (encoding === 'ISO-2022-JP') return [new Iso2022JpFraming(), new Iso2022JpCodec(encoding)];
  return [BYTES, new CharsetCodec(encoding)];
}
