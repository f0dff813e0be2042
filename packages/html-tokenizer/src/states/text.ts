import { Char } from '../characters.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';
import { tagOpen } from './tag.js';

/**
 * <p>Some text</p>
 *    ^
 * https://html.spec.whatwg.org/#data-state
 */
export function data(m: Machine): State {
  if (m.peek() === Char.LessThan) m.lessThan = m.base + m.index++;
  else if (!m.skipPastLessThan()) return State.Data;
  return m.hasMore() ? tagOpen(m) : State.TagOpen;
}

/**
 * <plaintext>All the rest
 *            ^
 * https://html.spec.whatwg.org/#plaintext-state
 */
export function plaintext(m: Machine): State {
  m.index = m.length;
  return State.Plaintext;
}
