import { Char, CharClass, isLetter } from '../characters.js';
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { readName } from '../names.js';
import { State } from '../state.js';

/**
 * <a href="/docs">
 *  ^
 * https://html.spec.whatwg.org/#tag-open-state
 */
export function tagOpen(m: Machine): State {
  const char = m.peek();
  if (isLetter(char)) {
    beginMarkup(m);
    m.isEndTag = false;
    return State.TagName;
  }
  switch (char) {
    case Char.Slash:
      m.index++;
      return State.EndTagOpen;
    case Char.Bang:
      m.index++;
      beginMarkup(m);
      return State.MarkupDeclarationOpen;
    case Char.Question:
      beginMarkup(m);
      m.index++;
      return State.ProcessingInstructionOpen;
    default:
      m.error('invalid-first-character-of-tag-name');
      return State.Data;
  }
}

/**
 * </a>
 *   ^
 * https://html.spec.whatwg.org/#end-tag-open-state
 */
export function endTagOpen(m: Machine): State {
  const char = m.peek();
  if (char === Char.GreaterThan) return dropEmptyEndTag(m);
  beginMarkup(m);
  if (isLetter(char)) {
    m.isEndTag = true;
    return State.TagName;
  }
  m.error('invalid-first-character-of-tag-name');
  return State.BogusComment;
}

/**
 * <table border>
 *   ^
 * https://html.spec.whatwg.org/#tag-name-state
 */
export function tagName(m: Machine): State {
  const name = readName(m, CharClass.EndsTagName);
  if (name === null) return State.TagName;
  m.tagName = name;
  return State.BeforeAttributeName;
}

/**
 * <br/>
 *     ^
 * https://html.spec.whatwg.org/#self-closing-start-tag-state
 */
export function selfClosingStartTag(m: Machine): State {
  if (m.accept(Char.GreaterThan)) return m.emitTag(true);
  m.error('unexpected-solidus-in-tag');
  return State.BeforeAttributeName;
}

/** The last `<` does open markup: ends the text before it, and marks the next character. */
function beginMarkup(m: Machine): void {
  m.emitText(m.lessThan, Decode.References);
  m.mark = m.index;
}

/** `</>` gives no token, so the text around it is one run. A reference cannot span it, though. */
function dropEmptyEndTag(m: Machine): State {
  m.error('missing-end-tag-name');
  const text = (m.earlierText ?? '') + m.cut(m.lessThan - m.base, Decode.References);
  m.mark = ++m.index;
  if (text === '') m.start = m.offset;
  else m.earlierText = text;
  return State.Data;
}
