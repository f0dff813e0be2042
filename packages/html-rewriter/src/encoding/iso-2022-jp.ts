import { Iso2022JpFraming, viewOfText } from '@x/html-encoding/streaming';
import { CharsetCodec } from './codec.js';

export class Iso2022JpCodec extends CharsetCodec {
  protected override bytesOf(view: string): Uint8Array {
    return new Iso2022JpFraming().toBytes(view, true);
  }

  protected override viewOf(bytes: Uint8Array): string {
    return viewOfText(bytes);
  }
}
