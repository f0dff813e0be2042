// Searches of a chunk that the engine's own methods would make slowly.
import { codeAt, find } from '@x/html-core/engine';
import { Char } from './characters.js';

/** Below this length, starting a pattern takes longer than it saves. */
const LONG = 512;

/**
 * V8 has vector instructions for every search but that for U+0000 in a string of two-byte
 * characters, which most pages are. Taking sixteen at each step is more than twice as fast.
 */
const BLOCKS_WITHOUT_NULL = /* @__PURE__ */ new RegExp(`(?:${'[^\\0]'.repeat(16)})*`, 'y');

/** The index of the next `char`, or the length of the chunk. */
export function seek(chunk: string, char: string, from: number): number {
  const { length } = chunk;
  const found = find(chunk, char, from);
  return found < 0 ? length : found;
}

export function seekNull(chunk: string): number {
  if (chunk.length < LONG) return seek(chunk, '\0', 0);
  BLOCKS_WITHOUT_NULL.lastIndex = 0;
  BLOCKS_WITHOUT_NULL.test(chunk);
  return seek(chunk, '\0', BLOCKS_WITHOUT_NULL.lastIndex);
}

/** The index of the last `>`, or -1. A small fragment mostly ends in one, and is spared the call. */
export function lastGreaterThanIn(chunk: string): number {
  const last = chunk.length - 1;
  if (last >= 0 && codeAt(chunk, last) === Char.GreaterThan) return last;
  // Only a search forwards has vector instructions, and a chunk of a script may have no `>` at all.
  let found = -1;
  for (let reach = LONG / 8, from = last; found < 0 && from > 0; reach *= 2) {
    from = Math.max(last - reach, 0);
    for (let at = find(chunk, '>', from); at >= 0; at = find(chunk, '>', at + 1)) found = at;
  }
  return found;
}
