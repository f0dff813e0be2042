// Text whose element is unwrapped or renamed is read by other rules, and has to say the same there.
import { decodeHTML } from 'entities/decode';
import type { Codec } from '../encoding/codec.js';
import type { Place } from '../reading/frame.js';

/** Markup drops a U+0000, where the elements that hold only text show U+FFFD. */
const REFERENCES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '\0': '&#xFFFD;' };

const referenceFor = (sign: string) => REFERENCES[sign] as string;

/** Whether text there has no references. */
export function isRaw({ mode }: Place): boolean {
  return mode !== 'data' && mode !== 'rcdata';
}

/** How to spell the text of one place in another. Null if it stays as it is written. */
export function respeller(from: Place, to: Place, codec: Codec): ((view: string) => string) | null {
  if (from === to || from.mode === 'data') return null;
  if (!isRaw(to)) {
    const signs = isRaw(from) ? /[&<\0]/g : /[<\0]/g;
    return (view) => view.replace(signs, referenceFor);
  }
  if (isRaw(from)) return null;
  return (view) => view.replace(/&#?\w+;?/g, (found) => codec.encode(decodeHTML(found), true));
}
