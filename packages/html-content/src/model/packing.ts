// A model as text in base 64, which is how it is stored in weights.ts.
import { featureNames, fingerprintOf } from './features.js';
import type { Forest } from './forest.js';
import { SLOTS } from './lexicon.js';
import type { Model } from './scoring.js';

export interface PackedModel {
  /** The fingerprint of the features that it was trained on. */
  features: number;
  /** Pairs of bytes: how many slots to go forward, and the weight there. */
  lexicon: string;
  forests: Record<keyof Forest, string>[];
}

const MAX_STEP = 255;

export function packModel({ lexicon, forests }: Model): PackedModel {
  const pairs: number[] = [];
  let last = 0;
  for (const [slot, weight] of lexicon.entries()) {
    if (weight === 0 && slot - last < MAX_STEP) continue;
    pairs.push(slot - last, weight);
    last = slot;
  }
  return {
    features: fingerprintOf(featureNames()),
    lexicon: encode(pairs),
    forests: forests.map(({ columns, thresholds, leaves }) => ({
      columns: encode(columns),
      thresholds: encode(halve(thresholds)),
      leaves: encode(leaves),
    })),
  };
}

export function unpackModel(packed: PackedModel): Model {
  if (packed.features !== fingerprintOf(featureNames())) {
    throw new Error('The weights are for other features. Run `npm run extraction -- train`.');
  }
  const lexicon = new Int8Array(SLOTS);
  const pairs = decode(packed.lexicon);
  for (let at = 0, slot = 0; at < pairs.length; at += 2) {
    slot += pairs[at] ?? 0;
    lexicon[slot] = pairs[at + 1] ?? 0;
  }
  const forests = packed.forests.map(({ columns, thresholds, leaves }) => ({
    columns: decode(columns),
    thresholds: widen(decode(thresholds)),
    leaves: new Int8Array(decode(leaves)),
  }));
  return { lexicon, forests };
}

/** The two high bytes of each number, which are all that training gives a threshold. */
function halve(numbers: Float32Array): number[] {
  return [...new Uint32Array(numbers.buffer)].flatMap((bits) => [bits >>> 24, bits >>> 16]);
}

function widen(bytes: Uint8Array): Float32Array {
  const bits = new Uint32Array(bytes.length / 2);
  for (let at = 0; at < bits.length; at++) {
    bits[at] = ((bytes[2 * at] as number) << 24) | ((bytes[2 * at + 1] as number) << 16);
  }
  return new Float32Array(bits.buffer);
}

function encode(bytes: Iterable<number>): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join(''));
}

function decode(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
