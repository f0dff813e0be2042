import { BYTES, type Framing } from './codec.js';

/** Few enough units to pass as arguments. */
const BLOCK = 4096;

/** The view is the code units. A decoder would replace the surrogates that have no partner. */
export class Utf16Framing implements Framing {
  /** The first half of a unit. */
  private odd = '';

  constructor(private readonly isLittleEndian: boolean) {}

  toView(bytes: Uint8Array): string {
    const halves = this.odd + BYTES.toView(bytes, false);
    const count = halves.length >> 1;
    this.odd = halves.slice(count * 2);
    const high = Number(this.isLittleEndian);
    const unitAt = (i: number) =>
      (halves.charCodeAt(2 * i + high) << 8) | halves.charCodeAt(2 * i + 1 - high);
    let view = '';
    for (let from = 0; from < count; from += BLOCK) {
      const length = Math.min(BLOCK, count - from);
      view += String.fromCharCode(...Array.from({ length }, (_, i) => unitAt(from + i)));
    }
    return view;
  }

  toBytes(view: string, isLast: boolean): Uint8Array {
    const odd = BYTES.toBytes(isLast ? this.odd : '', true);
    const bytes = new Uint8Array(view.length * 2 + odd.length);
    const units = new DataView(bytes.buffer);
    for (let i = 0; i < view.length; i++) {
      units.setUint16(2 * i, view.charCodeAt(i), this.isLittleEndian);
    }
    bytes.set(odd, view.length * 2);
    return bytes;
  }
}
