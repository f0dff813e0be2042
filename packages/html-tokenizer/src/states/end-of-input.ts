// The "EOF" rule of every state. Having them here lets the states assume a next character.
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { cutName } from '../names.js';
import { State } from '../state.js';
import { endAttribute, endAttributeName, endUnquotedAttribute } from './attribute.js';
import { failMarkupDeclaration } from './comment.js';
import { endIdentifier, failDoctypeKeyword } from './doctype.js';
import { isRcdata } from './pending-text.js';
import { emitRawText } from './raw-text.js';

/** Emits or drops the unfinished token. Each construct's states are a range of the enum. */
export function endOfInput(m: Machine): void {
  const { state } = m;
  if (state >= State.ProcessingInstructionOpen) endInProcessingInstruction(m);
  else if (state >= State.CdataSection) endInCdata(m);
  else if (state >= State.Doctype) endInDoctype(m);
  else if (state >= State.BogusComment) endInComment(m);
  else if (state >= State.BeforeAttributeName || state === State.TagName) endInTag(m);
  else endInText(m);
  m.emitEnd();
}

function endInText(m: Machine): void {
  const { state } = m;
  const isTagOpen = state === State.TagOpen || state === State.EndTagOpen;
  if (isTagOpen) m.error('eof-before-tag-name');
  if (state >= State.ScriptDataEscaped) m.error('eof-in-script-html-comment-like-text');

  if (state === State.Data || isTagOpen) m.emitText(m.offset, Decode.References);
  else emitRawText(m, m.offset, isRcdata(state) ? Decode.Nulls | Decode.References : Decode.Nulls);
}

/** The tag is dropped. Its last attribute is finished only for the errors that it may hold. */
function endInTag(m: Machine): void {
  switch (m.state) {
    case State.AttributeName:
      endAttributeName(m, cutName(m));
      endAttribute(m, null);
      break;
    case State.AfterAttributeName:
    case State.BeforeAttributeValue:
      endAttribute(m, null);
      break;
    case State.AttributeValueDoubleQuoted:
    case State.AttributeValueSingleQuoted:
      endAttribute(m, m.index);
      break;
    case State.AttributeValueUnquoted:
      endUnquotedAttribute(m);
      break;
  }
  m.error('eof-in-tag');
}

function endInComment(m: Machine): void {
  if (m.state === State.MarkupDeclarationOpen) failMarkupDeclaration(m);
  else if (m.state !== State.BogusComment) m.error('eof-in-comment');
  m.emitComment(unfinishedCloser(m.state).length);
}

/** As much of `-->` or `--!>` as has been read in a state. */
function unfinishedCloser(state: State): string {
  switch (state) {
    case State.CommentStartDash:
    case State.CommentEndDash:
    case State.CommentLessThanSignBangDash:
      return '-';
    case State.CommentEnd:
    case State.CommentLessThanSignBangDashDash:
      return '--';
    case State.CommentEndBang:
      return '--!';
    default:
      return '';
  }
}

function endInDoctype(m: Machine): void {
  switch (m.state) {
    case State.DoctypeName:
      m.doctype.name = cutName(m);
      break;
    case State.AfterDoctypeName:
      if (m.matched > 0) m.state = failDoctypeKeyword(m);
      break;
    case State.DoctypePublicIdentifierDoubleQuoted:
    case State.DoctypePublicIdentifierSingleQuoted:
      endIdentifier(m, 'public');
      break;
    case State.DoctypeSystemIdentifierDoubleQuoted:
    case State.DoctypeSystemIdentifierSingleQuoted:
      endIdentifier(m, 'system');
      break;
  }
  if (m.state !== State.BogusDoctype) {
    m.error('eof-in-doctype');
    m.doctype.forceQuirks = true;
  }
  m.emitDoctype();
}

function endInCdata(m: Machine): void {
  m.error('eof-in-cdata');
  m.emitCdata(0);
}

/** The instruction is dropped. */
function endInProcessingInstruction(m: Machine): void {
  m.errors?.allowNulls(m.start, m.offset);
  m.error('eof-in-processing-instruction');
}
