// The one short cut past the states. It reads what nearly all of a page is, text and ordinary tags,
// in two loops. At anything else it returns the state that has to go on from there. It finds no
// errors, so it is not taken when they are wanted.
//
// It stays before the chunk's last `>`. That ends any name or unquoted value, so no loop here has
// to look out for the end of the chunk.
import { codeAt, find } from '@x/html-core/engine';
import { Char, CharClass, isIn, isLetter } from './characters.js';
import { Decode } from './input.js';
import type { Machine } from './machine.js';
import { readKnownName } from './names.js';
import { State } from './state.js';

/**
 * <p>Some text</p>
 *    ^
 */
export function shortCut(m: Machine): State {
  const { chunk, lastGreaterThan } = m;
  let state = State.Data;
  while (state === State.Data && m.index < lastGreaterThan) {
    const { index } = m;
    const lessThan = codeAt(chunk, index) === Char.LessThan ? index : find(chunk, '<', index);
    if (lessThan < 0 || lessThan > lastGreaterThan) break;

    let start = lessThan + 1;
    let first = codeAt(chunk, start);
    const isEndTag = first === Char.Slash;
    if (isEndTag) first = codeAt(chunk, ++start);
    const name = readKnownName(m, start, first);
    let char = m.afterName;
    if (name === '' || !isLetter(first) || !isIn(char, CharClass.EndsTagName)) {
      m.index = lessThan;
      break;
    }

    if (lessThan > index) m.emitText(m.base + lessThan, Decode.References);
    if (!isEndTag && char !== Char.GreaterThan) char = attributes(m, char);
    const selfClosing = !isEndTag && char === Char.Slash;
    if (selfClosing) char = codeAt(chunk, m.index + 1);
    if (char !== Char.GreaterThan) {
      m.tagName = name;
      m.isEndTag = isEndTag;
      return State.BeforeAttributeName;
    }
    m.index += selfClosing ? 2 : 1;
    state = isEndTag ? m.emitEndTag(name) : m.emitStartTag(name, selfClosing);
  }
  return state;
}

/**
 * <a href="/docs" class=next hidden>
 *   ^
 * Reads attributes for as long as they are written like these. Returns the character it stops at.
 */
function attributes(m: Machine, first: number): number {
  const { chunk } = m;
  let { index } = m;
  let char = first;
  for (;;) {
    while (isIn(char, CharClass.Whitespace)) char = codeAt(chunk, ++index);
    const name = char === Char.GreaterThan ? '' : readKnownName(m, index, char);
    const hasValue = m.afterName === Char.Equals;
    if (name === '' || !(hasValue || m.afterName === Char.GreaterThan)) break;
    if (!m.attributes.isSurelyNew(name)) break;

    let start = m.index + (hasValue ? 1 : 0);
    let end = start;
    const opener = codeAt(chunk, start);
    if (opener === Char.DoubleQuote || opener === Char.SingleQuote) {
      end = find(chunk, opener === Char.DoubleQuote ? '"' : "'", ++start);
      if (end < 0 || end > m.lastGreaterThan) break;
      index = end + 1;
    } else {
      if (isIn(opener, CharClass.Whitespace)) break;
      index = end = endOfWord(chunk, start);
    }
    m.mark = start;
    m.attributes.push(name, m.cut(end, Decode.AttributeValue));
    char = codeAt(chunk, index);
  }
  m.index = index;
  return char;
}

function endOfWord(chunk: string, start: number): number {
  let end = start;
  while (!isIn(codeAt(chunk, end), CharClass.EndsWord)) end++;
  return end;
}
