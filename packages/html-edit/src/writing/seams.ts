// Where a change meets its neighbours, two harmless halves can join into a reference, a tag or CRLF.
import type { Change } from '../types.js';
import { decode } from './stretch.js';

/** Longer than the name of any reference. */
const REACH = 40;

/** Adds to sorted changes whatever keeps the two sides of each seam apart. */
export function guardSeams(html: string, changes: readonly Change[]): Change[] {
  const guarded: Change[] = [];
  let tail = '';
  let copied = 0;
  let verbatim = false;

  const copyUpTo = (end: number) => {
    if (end === copied) return;
    const head = html.slice(copied, Math.min(end, copied + REACH));
    const guard = guardFor(tail, head, verbatim);
    if (guard !== null) {
      guarded.push({ start: copied, end: copied + guard.replaces, text: guard.text, verbatim });
      tail += guard.text;
      copied += guard.replaces;
    }
    tail = (tail + html.slice(Math.max(copied, end - REACH), end)).slice(-REACH);
  };

  for (const change of changes) {
    copyUpTo(change.start);
    verbatim = change.verbatim;
    const guard = guardFor(tail, change.text.slice(0, REACH), verbatim);
    const text = guard === null ? change.text : guard.text + change.text.slice(guard.replaces);
    guarded.push({ start: change.start, end: change.end, text, verbatim });
    tail = (tail + text.slice(-REACH)).slice(-REACH);
    copied = change.end;
  }
  copyUpTo(html.length);
  return guarded;
}

/** What to write in place of the first characters of `head`, if it cannot follow `tail` as it is. */
function guardFor(
  tail: string,
  head: string,
  verbatim: boolean,
): { text: string; replaces: number } | null {
  // The CR takes the added LF for itself, and so leaves the other one alone.
  if (tail.endsWith('\r') && head.startsWith('\n')) return { text: '\n', replaces: 0 };
  if (verbatim || !(joinsIntoTag(tail, head) || joinsIntoReference(tail, head))) return null;
  return { text: `&#${head.charCodeAt(0)};`, replaces: 1 };
}

/** Only the text of a `<title>` or `<textarea>` can end in the first part of an end tag. */
function joinsIntoTag(tail: string, head: string): boolean {
  if (tail.endsWith('<')) return /^[A-Za-z/!?]/.test(head);
  return /<\/[A-Za-z]*$/.test(tail) && /^[A-Za-z\t\n\f />]/.test(head);
}

function joinsIntoReference(tail: string, head: string): boolean {
  const begun = /&#?[A-Za-z\d]*$/.exec(tail)?.[0];
  if (begun === undefined) return false;
  return decode(begun + head, 'text') !== decode(begun, 'text') + decode(head, 'text');
}
