import { Char } from '../characters.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';

/**
 * <svg><![CDATA[a < b]]>
 *               ^
 * https://html.spec.whatwg.org/#cdata-section-state
 */
export function cdataSection(m: Machine): State {
  return m.skipPast(']') ? State.CdataSectionBracket : State.CdataSection;
}

/** https://html.spec.whatwg.org/#cdata-section-bracket-state */
export function cdataSectionBracket(m: Machine): State {
  return m.accept(Char.RightBracket) ? State.CdataSectionEnd : State.CdataSection;
}

/** https://html.spec.whatwg.org/#cdata-section-end-state */
export function cdataSectionEnd(m: Machine): State {
  if (m.accept(Char.GreaterThan)) return m.emitCdata(']]>'.length);
  return m.accept(Char.RightBracket) ? State.CdataSectionEnd : State.CdataSection;
}
