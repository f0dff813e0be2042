import type { Machine } from '../machine.js';
import { State } from '../state.js';

/**
 * <p>Some text</p>
 *    ^
 * https://html.spec.whatwg.org/#data-state
 */
export function data(m: Machine): State {
  return m.skipPastLessThan() ? State.TagOpen : State.Data;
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
