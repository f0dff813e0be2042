// Older pages have no headings, and set their title in large letters.
import { attribute } from '@x/html-core/nodes';
import type { Block, Box } from './types.js';

const MIN_WORDS = 3;
const MAX_LENGTH = 150;
const MAX_DEPTH = 4;
const LARGE = /^\s*(?:[4-7]|\+[1-4])/;

/** Whether all of a short line is in a large `<font>`, or in an inline element called a headline. */
export function isSetAsTitle({ box: inner, length, words, links }: Block): boolean {
  if (length > MAX_LENGTH || words.length < MIN_WORDS || links > 0) return false;
  for (let box: Box | null = inner; box && box !== inner.container; box = box.parent) {
    const size = box.tagName === 'font' ? attribute(box.element, 'size') : null;
    if (size !== null) return LARGE.test(size);
    if (box.tagName === 'big' || box.className === 'headline') return true;
    if (inner.depth - box.depth > MAX_DEPTH) break;
  }
  return false;
}
