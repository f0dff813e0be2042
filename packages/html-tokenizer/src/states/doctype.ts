import { asciiLowerCase } from '@x/html-core/ascii';
import { Char, CharClass, isIn } from '../characters.js';
import type { ErrorCode } from '../errors/messages.js';
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { cutName } from '../names.js';
import { State } from '../state.js';

/** The two identifiers are read by the same rules, with their own states and errors. */
type Identifier = 'public' | 'system';

/**
 * <!DOCTYPE html>
 *          ^
 * https://html.spec.whatwg.org/#doctype-state
 */
export function doctype(m: Machine): State {
  if (!isIn(m.peek(), CharClass.EndsWord)) m.error('missing-whitespace-before-doctype-name');
  return State.BeforeDoctypeName;
}

/** https://html.spec.whatwg.org/#before-doctype-name-state */
export function beforeDoctypeName(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.BeforeDoctypeName;
  if (m.peek() === Char.GreaterThan) return giveUp(m, 'missing-doctype-name');
  m.mark = m.index;
  return State.DoctypeName;
}

/**
 * <!DOCTYPE html>
 *           ^
 * https://html.spec.whatwg.org/#doctype-name-state
 */
export function doctypeName(m: Machine): State {
  if (!m.skipUntil(CharClass.EndsWord)) return State.DoctypeName;
  m.doctype.name = cutName(m);
  m.matched = 0;
  return State.AfterDoctypeName;
}

/**
 * <!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01//EN">
 *               ^
 * https://html.spec.whatwg.org/#after-doctype-name-state
 */
export function afterDoctypeName(m: Machine): State {
  if (m.matched === 0) {
    if (!m.skipWhile(CharClass.Whitespace)) return State.AfterDoctypeName;
    if (m.accept(Char.GreaterThan)) return m.emitDoctype();
    m.mark = m.index;
  }
  const word = asciiLowerCase(m.raw(m.index + 1));
  if (!'public'.startsWith(word) && !'system'.startsWith(word)) return failDoctypeKeyword(m);
  m.index++;
  m.matched++;
  if (word === 'public') return State.AfterDoctypePublicKeyword;
  return word === 'system' ? State.AfterDoctypeSystemKeyword : State.AfterDoctypeName;
}

export function failDoctypeKeyword(m: Machine): State {
  m.errors?.add('invalid-character-sequence-after-doctype-name', m.base + m.mark);
  m.doctype.forceQuirks = true;
  return State.BogusDoctype;
}

/** https://html.spec.whatwg.org/#after-doctype-public-keyword-state */
export function afterDoctypePublicKeyword(m: Machine): State {
  if (isQuote(m.peek())) m.error('missing-whitespace-after-doctype-public-keyword');
  return State.BeforeDoctypePublicIdentifier;
}

/** https://html.spec.whatwg.org/#before-doctype-public-identifier-state */
export function beforeDoctypePublicIdentifier(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.BeforeDoctypePublicIdentifier;
  if (openQuote(m, Char.DoubleQuote)) return State.DoctypePublicIdentifierDoubleQuoted;
  if (openQuote(m, Char.SingleQuote)) return State.DoctypePublicIdentifierSingleQuoted;
  return missIdentifier(m, 'public');
}

/**
 * <!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01//EN">
 *                        ^
 * https://html.spec.whatwg.org/#doctype-public-identifier-(double-quoted)-state
 */
export function doctypePublicIdentifierDoubleQuoted(m: Machine): State {
  return readIdentifier(m, 'public', Char.DoubleQuote) ?? State.DoctypePublicIdentifierDoubleQuoted;
}

/** https://html.spec.whatwg.org/#doctype-public-identifier-(single-quoted)-state */
export function doctypePublicIdentifierSingleQuoted(m: Machine): State {
  return readIdentifier(m, 'public', Char.SingleQuote) ?? State.DoctypePublicIdentifierSingleQuoted;
}

/** https://html.spec.whatwg.org/#after-doctype-public-identifier-state */
export function afterDoctypePublicIdentifier(m: Machine): State {
  if (isQuote(m.peek()))
    m.error('missing-whitespace-between-doctype-public-and-system-identifiers');
  return State.BetweenDoctypePublicAndSystemIdentifiers;
}

/** https://html.spec.whatwg.org/#between-doctype-public-and-system-identifiers-state */
export function betweenDoctypePublicAndSystemIdentifiers(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.BetweenDoctypePublicAndSystemIdentifiers;
  return m.accept(Char.GreaterThan) ? m.emitDoctype() : State.BeforeDoctypeSystemIdentifier;
}

/** https://html.spec.whatwg.org/#after-doctype-system-keyword-state */
export function afterDoctypeSystemKeyword(m: Machine): State {
  if (isQuote(m.peek())) m.error('missing-whitespace-after-doctype-system-keyword');
  return State.BeforeDoctypeSystemIdentifier;
}

/** https://html.spec.whatwg.org/#before-doctype-system-identifier-state */
export function beforeDoctypeSystemIdentifier(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.BeforeDoctypeSystemIdentifier;
  if (openQuote(m, Char.DoubleQuote)) return State.DoctypeSystemIdentifierDoubleQuoted;
  if (openQuote(m, Char.SingleQuote)) return State.DoctypeSystemIdentifierSingleQuoted;
  return missIdentifier(m, 'system');
}

/**
 * <!DOCTYPE html SYSTEM "about:legacy-compat">
 *                        ^
 * https://html.spec.whatwg.org/#doctype-system-identifier-(double-quoted)-state
 */
export function doctypeSystemIdentifierDoubleQuoted(m: Machine): State {
  return readIdentifier(m, 'system', Char.DoubleQuote) ?? State.DoctypeSystemIdentifierDoubleQuoted;
}

/** https://html.spec.whatwg.org/#doctype-system-identifier-(single-quoted)-state */
export function doctypeSystemIdentifierSingleQuoted(m: Machine): State {
  return readIdentifier(m, 'system', Char.SingleQuote) ?? State.DoctypeSystemIdentifierSingleQuoted;
}

/** https://html.spec.whatwg.org/#after-doctype-system-identifier-state */
export function afterDoctypeSystemIdentifier(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.AfterDoctypeSystemIdentifier;
  if (m.peek() !== Char.GreaterThan)
    m.error('unexpected-character-after-doctype-system-identifier');
  return State.BogusDoctype;
}

/** https://html.spec.whatwg.org/#bogus-doctype-state */
export function bogusDoctype(m: Machine): State {
  return m.skipPast('>') ? m.emitDoctype() : State.BogusDoctype;
}

function isQuote(char: number): boolean {
  return char === Char.DoubleQuote || char === Char.SingleQuote;
}

function openQuote(m: Machine, quote: Char): boolean {
  if (!m.accept(quote)) return false;
  m.mark = m.index;
  return true;
}

/** Reads on to the closing quote, or to a `>` that cuts it short. Null if the chunk ends first. */
function readIdentifier(m: Machine, identifier: Identifier, quote: Char): State | null {
  while (m.hasMore() && m.peek() !== quote && m.peek() !== Char.GreaterThan) m.index++;
  if (!m.hasMore()) return null;
  endIdentifier(m, identifier);
  if (!m.accept(quote)) return giveUp(m, `abrupt-doctype-${identifier}-identifier`);
  return identifier === 'public'
    ? State.AfterDoctypePublicIdentifier
    : State.AfterDoctypeSystemIdentifier;
}

export function endIdentifier(m: Machine, identifier: Identifier): void {
  m.doctype[`${identifier}Id`] = m.cut(m.index, Decode.Nulls);
}

function missIdentifier(m: Machine, identifier: Identifier): State {
  return m.peek() === Char.GreaterThan
    ? giveUp(m, `missing-doctype-${identifier}-identifier`)
    : giveUp(m, `missing-quote-before-doctype-${identifier}-identifier`);
}

/** Forces quirks mode, and skips whatever is left of the doctype. */
function giveUp(m: Machine, code: ErrorCode): State {
  m.error(code);
  m.doctype.forceQuirks = true;
  return State.BogusDoctype;
}
