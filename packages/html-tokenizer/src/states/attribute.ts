import { Char, CharClass, isIn } from '../characters.js';
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { readName } from '../names.js';
import { State } from '../state.js';

/**
 * <a href="/docs">
 *   ^
 * https://html.spec.whatwg.org/#before-attribute-name-state
 */
export function beforeAttributeName(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.BeforeAttributeName;
  m.mark = m.index;
  switch (m.peek()) {
    case Char.Slash:
      m.index++;
      return State.SelfClosingStartTag;
    case Char.GreaterThan:
      m.index++;
      return m.emitTag(false);
    case Char.Equals:
      m.error('unexpected-equals-sign-before-attribute-name');
      m.index++;
      return State.AttributeName;
    default:
      return State.AttributeName;
  }
}

/**
 * <a href="/docs">
 *    ^
 * https://html.spec.whatwg.org/#attribute-name-state
 */
export function attributeName(m: Machine): State {
  const name = readName(m, CharClass.EndsAttributeName);
  if (name === null) return State.AttributeName;
  endAttributeName(m, name);
  return m.accept(Char.Equals) ? State.BeforeAttributeValue : State.AfterAttributeName;
}

/**
 * <input checked name=a>
 *               ^
 * https://html.spec.whatwg.org/#after-attribute-name-state
 */
export function afterAttributeName(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.AfterAttributeName;
  if (m.accept(Char.Equals)) return State.BeforeAttributeValue;
  endAttribute(m, null);
  return State.BeforeAttributeName;
}

/**
 * <a href="/docs">
 *         ^
 * https://html.spec.whatwg.org/#before-attribute-value-state
 */
export function beforeAttributeValue(m: Machine): State {
  const char = m.peek();
  switch (char) {
    case Char.DoubleQuote:
      m.mark = ++m.index;
      return State.AttributeValueDoubleQuoted;
    case Char.SingleQuote:
      m.mark = ++m.index;
      return State.AttributeValueSingleQuoted;
    default:
      if (isIn(char, CharClass.Whitespace)) {
        m.index++;
        return State.BeforeAttributeValue;
      }
      if (char === Char.GreaterThan) m.error('missing-attribute-value');
      m.mark = m.index;
      return State.AttributeValueUnquoted;
  }
}

/**
 * <a href="/docs">
 *          ^
 * https://html.spec.whatwg.org/#attribute-value-(double-quoted)-state
 */
export function attributeValueDoubleQuoted(m: Machine): State {
  if (!m.skipPast('"')) return State.AttributeValueDoubleQuoted;
  endAttribute(m, m.index - 1);
  return State.AfterAttributeValueQuoted;
}

/** https://html.spec.whatwg.org/#attribute-value-(single-quoted)-state */
export function attributeValueSingleQuoted(m: Machine): State {
  if (!m.skipPast("'")) return State.AttributeValueSingleQuoted;
  endAttribute(m, m.index - 1);
  return State.AfterAttributeValueQuoted;
}

/**
 * <a href=/docs>
 *         ^
 * https://html.spec.whatwg.org/#attribute-value-(unquoted)-state
 */
export function attributeValueUnquoted(m: Machine): State {
  if (!m.skipUntil(CharClass.EndsWord)) return State.AttributeValueUnquoted;
  endUnquotedAttribute(m);
  return State.BeforeAttributeName;
}

/**
 * <a href="/docs">
 *                ^
 * https://html.spec.whatwg.org/#after-attribute-value-(quoted)-state
 */
export function afterAttributeValueQuoted(m: Machine): State {
  if (!isIn(m.peek(), CharClass.EndsTagName)) m.error('missing-whitespace-between-attributes');
  return State.BeforeAttributeName;
}

export function endAttributeName(m: Machine, name: string): void {
  m.attributeName = name;
  m.attributeNameEnd = m.offset;
  m.errors?.addEach('unexpected-character-in-attribute-name', /["'<]/g, name, m.base + m.mark);
}

export function endUnquotedAttribute(m: Machine): void {
  const code = 'unexpected-character-in-unquoted-attribute-value';
  m.errors?.addEach(code, /["'<=`]/g, m.raw(m.index), m.base + m.mark);
  endAttribute(m, m.index);
}

/** Adds the attribute, whose value runs from the mark to the index `valueEnd` if it has one. */
export function endAttribute(m: Machine, valueEnd: number | null): void {
  const value = valueEnd === null ? '' : m.cut(valueEnd, Decode.AttributeValue);
  const isDuplicate = !m.attributes.add(m.attributeName, value);
  if (isDuplicate) m.errors?.add('duplicate-attribute', m.attributeNameEnd);
  m.onAttribute?.(valueEnd, isDuplicate);
}
