// Keeps text from a page or a file name from steering the terminal that shows it.
import { SLICE_LENGTH, slices } from './slices.js';

/** Control characters, and those that reverse the direction of the text after them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CONTROLS_BUT_LAYOUT = new RegExp(`(?!\\t|\\r?\\n)${CONTROLS.source}`, CONTROLS.flags);
const SHORT_ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** Text for one line: every control character is written as an escape. */
export function escapeLine(text: string): string {
  // `replace` lists all its matches first, and tens of millions would fill the heap.
  if (text.length > 2 * SLICE_LENGTH) return Array.from(slices(text), escapeLine).join('');
  // Most are line ends, which go several times faster without a call for each.
  const oneLine = text.includes('\n') ? text.split('\n').join('\\n') : text;
  return oneLine.replace(CONTROLS, escapeOf);
}

/** The same, but tabs and line ends stay. */
export function escapeText(text: string): string {
  return text.replace(CONTROLS_BUT_LAYOUT, escapeOf);
}

/** Spelled as in JSON, so that escaped JSON still means the same. */
function escapeOf(character: string): string {
  return SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** https://no-color.org/ */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
