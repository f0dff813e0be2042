// Text that only the matching end tag ends: RCDATA, which has references, and RAWTEXT.
import { Char, CharClass, isIn, isLetter, isLetterOf } from '../characters.js';
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';

/**
 * <title>Fish &amp; chips</title>
 *        ^
 * https://html.spec.whatwg.org/#rcdata-state
 */
export function rcdata(m: Machine): State {
  return m.skipPastLessThan() ? State.RcdataLessThanSign : State.Rcdata;
}

/** https://html.spec.whatwg.org/#rcdata-less-than-sign-state */
export function rcdataLessThanSign(m: Machine): State {
  return m.accept(Char.Slash) ? State.RcdataEndTagOpen : State.Rcdata;
}

/** https://html.spec.whatwg.org/#rcdata-end-tag-open-state */
export function rcdataEndTagOpen(m: Machine): State {
  return beginWord(m) ? State.RcdataEndTagName : State.Rcdata;
}

/** https://html.spec.whatwg.org/#rcdata-end-tag-name-state */
export function rcdataEndTagName(m: Machine): State {
  if (continueWord(m, m.lastStartTag)) return State.RcdataEndTagName;
  return closeText(m, Decode.Nulls | Decode.References) ?? State.Rcdata;
}

/**
 * <style>a > b {}</style>
 *        ^
 * https://html.spec.whatwg.org/#rawtext-state
 */
export function rawtext(m: Machine): State {
  return m.skipPastLessThan() ? State.RawtextLessThanSign : State.Rawtext;
}

/** https://html.spec.whatwg.org/#rawtext-less-than-sign-state */
export function rawtextLessThanSign(m: Machine): State {
  return m.accept(Char.Slash) ? State.RawtextEndTagOpen : State.Rawtext;
}

/** https://html.spec.whatwg.org/#rawtext-end-tag-open-state */
export function rawtextEndTagOpen(m: Machine): State {
  return beginWord(m) ? State.RawtextEndTagName : State.Rawtext;
}

/** https://html.spec.whatwg.org/#rawtext-end-tag-name-state */
export function rawtextEndTagName(m: Machine): State {
  if (continueWord(m, m.lastStartTag)) return State.RawtextEndTagName;
  return closeText(m, Decode.Nulls) ?? State.Rawtext;
}

// Where the standard fills a temporary buffer and compares it at the end, these compare letter by
// letter. After a mismatch the remaining letters are plain text either way.

/** Starts matching a word. False if no letter is next. */
export function beginWord(m: Machine): boolean {
  m.matched = 0;
  return isLetter(m.peek());
}

/** Consumes the letters that continue `word`. True if the chunk ends before that is settled. */
export function continueWord(m: Machine, word: string): boolean {
  while (m.hasMore() && isLetterOf(m.peek(), word, m.matched)) {
    m.matched++;
    m.index++;
  }
  return !m.hasMore();
}

/** Whether all of `word` was matched, and a tag name would end here. */
export function isWholeWord(m: Machine, word: string): boolean {
  return m.matched > 0 && m.matched === word.length && isIn(m.peek(), CharClass.EndsTagName);
}

/**
 * Ends the text if an appropriate end tag has just been matched. Null if not.
 * https://html.spec.whatwg.org/#appropriate-end-tag-token
 */
export function closeText(m: Machine, decode: Decode): State | null {
  if (!isWholeWord(m, m.lastStartTag)) return null;
  emitRawText(m, m.lessThan, decode);
  m.tagName = m.lastStartTag;
  m.isEndTag = true;
  return State.BeforeAttributeName;
}

/** Emits the text of an element that holds no markup, up to the offset `end`. */
export function emitRawText(m: Machine, end: number, decode: Decode): void {
  if (m.xhtml) passCdataSections(m, end, decode);
  m.emitText(end, decode);
}

/** Moves the mark past the last whole CDATA section, and keeps the text so far without delimiters. */
function passCdataSections(m: Machine, end: number, decode: Decode): void {
  const { mark } = m;
  const written = m.raw(end - m.base);
  let text = '';
  for (;;) {
    const opener = written.indexOf('<![CDATA[', m.mark - mark);
    const closer = opener < 0 ? -1 : written.indexOf(']]>', opener);
    if (closer < 0) break;
    text += m.cut(mark + opener, decode);
    m.mark = mark + opener + '<![CDATA['.length;
    text += m.cut(mark + closer, Decode.Nulls);
    m.mark = mark + closer + ']]>'.length;
  }
  if (text === '') m.start = m.base + m.mark;
  else m.earlierText = text;
}
