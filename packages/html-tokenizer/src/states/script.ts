// A script is raw text with a twist: inside `<!--`, a `<script>` hides the next `</script>`.
import { Char, CharClass } from '../characters.js';
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';
import { beginWord, closeText, continueWord, isWholeWord } from './raw-text.js';

/**
 * <script>if (a < b) go()</script>
 *         ^
 * https://html.spec.whatwg.org/#script-data-state
 */
export function scriptData(m: Machine): State {
  return m.skipPastLessThan() ? State.ScriptDataLessThanSign : State.ScriptData;
}

/** https://html.spec.whatwg.org/#script-data-less-than-sign-state */
export function scriptDataLessThanSign(m: Machine): State {
  if (m.accept(Char.Slash)) return State.ScriptDataEndTagOpen;
  return m.accept(Char.Bang) ? State.ScriptDataEscapeStart : State.ScriptData;
}

/** https://html.spec.whatwg.org/#script-data-end-tag-open-state */
export function scriptDataEndTagOpen(m: Machine): State {
  return beginWord(m) ? State.ScriptDataEndTagName : State.ScriptData;
}

/** https://html.spec.whatwg.org/#script-data-end-tag-name-state */
export function scriptDataEndTagName(m: Machine): State {
  if (continueWord(m, m.lastStartTag)) return State.ScriptDataEndTagName;
  return closeText(m, Decode.Nulls) ?? State.ScriptData;
}

/**
 * <script><!--
 *           ^
 * https://html.spec.whatwg.org/#script-data-escape-start-state
 */
export function scriptDataEscapeStart(m: Machine): State {
  return m.accept(Char.Dash) ? State.ScriptDataEscapeStartDash : State.ScriptData;
}

/** https://html.spec.whatwg.org/#script-data-escape-start-dash-state */
export function scriptDataEscapeStartDash(m: Machine): State {
  return m.accept(Char.Dash) ? State.ScriptDataEscapedDashDash : State.ScriptData;
}

/**
 * <script><!-- go() --></script>
 *              ^
 * https://html.spec.whatwg.org/#script-data-escaped-state
 */
export function scriptDataEscaped(m: Machine): State {
  if (!m.skipUntil(CharClass.DashOrLessThan)) return State.ScriptDataEscaped;
  if (m.accept(Char.Dash)) return State.ScriptDataEscapedDash;
  m.skipPastLessThan();
  return State.ScriptDataEscapedLessThanSign;
}

/** https://html.spec.whatwg.org/#script-data-escaped-dash-state */
export function scriptDataEscapedDash(m: Machine): State {
  return m.accept(Char.Dash) ? State.ScriptDataEscapedDashDash : State.ScriptDataEscaped;
}

/** https://html.spec.whatwg.org/#script-data-escaped-dash-dash-state */
export function scriptDataEscapedDashDash(m: Machine): State {
  if (m.accept(Char.Dash)) return State.ScriptDataEscapedDashDash;
  return m.accept(Char.GreaterThan) ? State.ScriptData : State.ScriptDataEscaped;
}

/** https://html.spec.whatwg.org/#script-data-escaped-less-than-sign-state */
export function scriptDataEscapedLessThanSign(m: Machine): State {
  if (m.accept(Char.Slash)) return State.ScriptDataEscapedEndTagOpen;
  return beginWord(m) ? State.ScriptDataDoubleEscapeStart : State.ScriptDataEscaped;
}

/** https://html.spec.whatwg.org/#script-data-escaped-end-tag-open-state */
export function scriptDataEscapedEndTagOpen(m: Machine): State {
  return beginWord(m) ? State.ScriptDataEscapedEndTagName : State.ScriptDataEscaped;
}

/** https://html.spec.whatwg.org/#script-data-escaped-end-tag-name-state */
export function scriptDataEscapedEndTagName(m: Machine): State {
  if (continueWord(m, m.lastStartTag)) return State.ScriptDataEscapedEndTagName;
  return closeText(m, Decode.Nulls) ?? State.ScriptDataEscaped;
}

/**
 * <script><!-- write('<script></script>') --></script>
 *                      ^
 * https://html.spec.whatwg.org/#script-data-double-escape-start-state
 */
export function scriptDataDoubleEscapeStart(m: Machine): State {
  if (continueWord(m, 'script')) return State.ScriptDataDoubleEscapeStart;
  return isWholeWord(m, 'script') ? State.ScriptDataDoubleEscaped : State.ScriptDataEscaped;
}

/** https://html.spec.whatwg.org/#script-data-double-escaped-state */
export function scriptDataDoubleEscaped(m: Machine): State {
  if (!m.skipUntil(CharClass.DashOrLessThan)) return State.ScriptDataDoubleEscaped;
  if (m.accept(Char.Dash)) return State.ScriptDataDoubleEscapedDash;
  m.index++;
  return State.ScriptDataDoubleEscapedLessThanSign;
}

/** https://html.spec.whatwg.org/#script-data-double-escaped-dash-state */
export function scriptDataDoubleEscapedDash(m: Machine): State {
  return m.accept(Char.Dash)
    ? State.ScriptDataDoubleEscapedDashDash
    : State.ScriptDataDoubleEscaped;
}

/** https://html.spec.whatwg.org/#script-data-double-escaped-dash-dash-state */
export function scriptDataDoubleEscapedDashDash(m: Machine): State {
  if (m.accept(Char.Dash)) return State.ScriptDataDoubleEscapedDashDash;
  return m.accept(Char.GreaterThan) ? State.ScriptData : State.ScriptDataDoubleEscaped;
}

/** https://html.spec.whatwg.org/#script-data-double-escaped-less-than-sign-state */
export function scriptDataDoubleEscapedLessThanSign(m: Machine): State {
  m.matched = 0;
  return m.accept(Char.Slash) ? State.ScriptDataDoubleEscapeEnd : State.ScriptDataDoubleEscaped;
}

/**
 * <script><!-- write('<script></script>') --></script>
 *                               ^
 * https://html.spec.whatwg.org/#script-data-double-escape-end-state
 */
export function scriptDataDoubleEscapeEnd(m: Machine): State {
  if (continueWord(m, 'script')) return State.ScriptDataDoubleEscapeEnd;
  return isWholeWord(m, 'script') ? State.ScriptDataEscaped : State.ScriptDataDoubleEscaped;
}
