import { Char, CharClass, isLetter, isLetterOf } from '../characters.js';
import type { ErrorCode } from '../errors/messages.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';

/**
 * <!-- or <!DOCTYPE or <![CDATA[
 *   ^
 * Looks ahead by consuming: if no keyword comes of it, what was read is still behind the mark, and
 * so becomes the start of the bogus comment.
 * https://html.spec.whatwg.org/#markup-declaration-open-state
 */
export function markupDeclarationOpen(m: Machine): State {
  const position = m.index - m.mark;
  const char = m.peek();
  if (position === 0)
    m.keyword = char === Char.Dash ? '--' : isLetter(char) ? 'doctype' : '[CDATA[';
  const { keyword } = m;
  const fits =
    keyword === 'doctype'
      ? isLetterOf(char, keyword, position)
      : char === keyword.charCodeAt(position);
  if (!fits) return failMarkupDeclaration(m);
  m.index++;

  if (position + 1 < keyword.length) return State.MarkupDeclarationOpen;
  if (keyword === 'doctype') return State.Doctype;
  if (keyword === '[CDATA[') return openCdata(m);
  m.mark = m.index;
  return State.CommentStart;
}

export function failMarkupDeclaration(m: Machine): State {
  m.errors?.add('incorrectly-opened-comment', m.base + m.mark);
  return State.BogusComment;
}

function openCdata(m: Machine): State {
  if (m.takesCdata()) {
    m.mark = m.index;
    return State.CdataSection;
  }
  m.errors?.add('cdata-in-html-content', m.offset - 1);
  return State.BogusComment;
}

/**
 * <!ELEMENT br EMPTY>
 *   ^
 * https://html.spec.whatwg.org/#bogus-comment-state
 */
export function bogusComment(m: Machine): State {
  return m.skipPast('>') ? m.emitComment('>'.length) : State.BogusComment;
}

/**
 * <!-- note -->
 *     ^
 * https://html.spec.whatwg.org/#comment-start-state
 */
export function commentStart(m: Machine): State {
  if (m.accept(Char.Dash)) return State.CommentStartDash;
  return closeBadly(m, '>', 'abrupt-closing-of-empty-comment');
}

/** https://html.spec.whatwg.org/#comment-start-dash-state */
export function commentStartDash(m: Machine): State {
  if (m.accept(Char.Dash)) return State.CommentEnd;
  return closeBadly(m, '->', 'abrupt-closing-of-empty-comment');
}

/**
 * <!-- note -->
 *      ^
 * https://html.spec.whatwg.org/#comment-state
 */
export function comment(m: Machine): State {
  // The less-than sign states change nothing in the token. They only find an error.
  if (m.errors === null) return m.skipPast('-') ? State.CommentEndDash : State.Comment;
  if (!m.skipUntil(CharClass.DashOrLessThan)) return State.Comment;
  if (m.accept(Char.Dash)) return State.CommentEndDash;
  m.index++;
  return State.CommentLessThanSign;
}

/**
 * <!-- <!-- nested -->
 *       ^
 * https://html.spec.whatwg.org/#comment-less-than-sign-state
 */
export function commentLessThanSign(m: Machine): State {
  return m.accept(Char.Bang) ? State.CommentLessThanSignBang : State.Comment;
}

/** https://html.spec.whatwg.org/#comment-less-than-sign-bang-state */
export function commentLessThanSignBang(m: Machine): State {
  return m.accept(Char.Dash) ? State.CommentLessThanSignBangDash : State.Comment;
}

/** https://html.spec.whatwg.org/#comment-less-than-sign-bang-dash-state */
export function commentLessThanSignBangDash(m: Machine): State {
  return m.accept(Char.Dash) ? State.CommentLessThanSignBangDashDash : State.CommentEndDash;
}

/** https://html.spec.whatwg.org/#comment-less-than-sign-bang-dash-dash-state */
export function commentLessThanSignBangDashDash(m: Machine): State {
  if (m.peek() !== Char.GreaterThan) m.error('nested-comment');
  return State.CommentEnd;
}

/**
 * <!-- note -->
 *            ^
 * https://html.spec.whatwg.org/#comment-end-dash-state
 */
export function commentEndDash(m: Machine): State {
  return m.accept(Char.Dash) ? State.CommentEnd : State.Comment;
}

/** https://html.spec.whatwg.org/#comment-end-state */
export function commentEnd(m: Machine): State {
  if (m.accept(Char.GreaterThan)) return m.emitComment('-->'.length);
  if (m.accept(Char.Bang)) return State.CommentEndBang;
  return m.accept(Char.Dash) ? State.CommentEnd : State.Comment;
}

/**
 * <!-- note --!>
 *              ^
 * https://html.spec.whatwg.org/#comment-end-bang-state
 */
export function commentEndBang(m: Machine): State {
  return closeBadly(m, '--!>', 'incorrectly-closed-comment');
}

/** A `>` here ends the comment, with an error. Anything else is part of it. */
function closeBadly(m: Machine, closer: string, code: ErrorCode): State {
  if (m.peek() !== Char.GreaterThan) return State.Comment;
  m.error(code);
  m.index++;
  return m.emitComment(closer.length);
}
