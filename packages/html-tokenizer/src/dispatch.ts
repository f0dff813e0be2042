import type { Machine } from './machine.js';
import { State } from './state.js';
import * as attribute from './states/attribute.js';
import * as cdata from './states/cdata.js';
import * as comment from './states/comment.js';
import * as doctype from './states/doctype.js';
import * as instruction from './states/processing-instruction.js';
import * as rawText from './states/raw-text.js';
import * as script from './states/script.js';
import * as tag from './states/tag.js';
import * as text from './states/text.js';

/**
 * Runs the machine to the end of its chunk. Along an ordinary tag, a state calls the next one
 * itself if there is another character, which is faster than returning here.
 */
export function run(m: Machine): void {
  while (m.hasMore()) m.state = step(m);
}

/** A switch, not a table of functions: each call then has one target, which V8 can inline. */
export function step(m: Machine): State {
  switch (m.state) {
    case State.Data:
      return text.data(m);
    case State.Rcdata:
      return rawText.rcdata(m);
    case State.Rawtext:
      return rawText.rawtext(m);
    case State.ScriptData:
      return script.scriptData(m);
    case State.Plaintext:
      return text.plaintext(m);
    case State.TagOpen:
      return tag.tagOpen(m);
    case State.EndTagOpen:
      return tag.endTagOpen(m);
    case State.TagName:
      return tag.tagName(m);
    case State.RcdataLessThanSign:
      return rawText.rcdataLessThanSign(m);
    case State.RcdataEndTagOpen:
      return rawText.rcdataEndTagOpen(m);
    case State.RcdataEndTagName:
      return rawText.rcdataEndTagName(m);
    case State.RawtextLessThanSign:
      return rawText.rawtextLessThanSign(m);
    case State.RawtextEndTagOpen:
      return rawText.rawtextEndTagOpen(m);
    case State.RawtextEndTagName:
      return rawText.rawtextEndTagName(m);
    case State.ScriptDataLessThanSign:
      return script.scriptDataLessThanSign(m);
    case State.ScriptDataEndTagOpen:
      return script.scriptDataEndTagOpen(m);
    case State.ScriptDataEndTagName:
      return script.scriptDataEndTagName(m);
    case State.ScriptDataEscapeStart:
      return script.scriptDataEscapeStart(m);
    case State.ScriptDataEscapeStartDash:
      return script.scriptDataEscapeStartDash(m);
    case State.ScriptDataEscaped:
      return script.scriptDataEscaped(m);
    case State.ScriptDataEscapedDash:
      return script.scriptDataEscapedDash(m);
    case State.ScriptDataEscapedDashDash:
      return script.scriptDataEscapedDashDash(m);
    case State.ScriptDataEscapedLessThanSign:
      return script.scriptDataEscapedLessThanSign(m);
    case State.ScriptDataEscapedEndTagOpen:
      return script.scriptDataEscapedEndTagOpen(m);
    case State.ScriptDataEscapedEndTagName:
      return script.scriptDataEscapedEndTagName(m);
    case State.ScriptDataDoubleEscapeStart:
      return script.scriptDataDoubleEscapeStart(m);
    case State.ScriptDataDoubleEscaped:
      return script.scriptDataDoubleEscaped(m);
    case State.ScriptDataDoubleEscapedDash:
      return script.scriptDataDoubleEscapedDash(m);
    case State.ScriptDataDoubleEscapedDashDash:
      return script.scriptDataDoubleEscapedDashDash(m);
    case State.ScriptDataDoubleEscapedLessThanSign:
      return script.scriptDataDoubleEscapedLessThanSign(m);
    case State.ScriptDataDoubleEscapeEnd:
      return script.scriptDataDoubleEscapeEnd(m);
    case State.BeforeAttributeName:
      return attribute.beforeAttributeName(m);
    case State.AttributeName:
      return attribute.attributeName(m);
    case State.AfterAttributeName:
      return attribute.afterAttributeName(m);
    case State.BeforeAttributeValue:
      return attribute.beforeAttributeValue(m);
    case State.AttributeValueDoubleQuoted:
      return attribute.attributeValueDoubleQuoted(m);
    case State.AttributeValueSingleQuoted:
      return attribute.attributeValueSingleQuoted(m);
    case State.AttributeValueUnquoted:
      return attribute.attributeValueUnquoted(m);
    case State.AfterAttributeValueQuoted:
      return attribute.afterAttributeValueQuoted(m);
    case State.SelfClosingStartTag:
      return tag.selfClosingStartTag(m);
    case State.BogusComment:
      return comment.bogusComment(m);
    case State.MarkupDeclarationOpen:
      return comment.markupDeclarationOpen(m);
    case State.CommentStart:
      return comment.commentStart(m);
    case State.CommentStartDash:
      return comment.commentStartDash(m);
    case State.Comment:
      return comment.comment(m);
    case State.CommentLessThanSign:
      return comment.commentLessThanSign(m);
    case State.CommentLessThanSignBang:
      return comment.commentLessThanSignBang(m);
    case State.CommentLessThanSignBangDash:
      return comment.commentLessThanSignBangDash(m);
    case State.CommentLessThanSignBangDashDash:
      return comment.commentLessThanSignBangDashDash(m);
    case State.CommentEndDash:
      return comment.commentEndDash(m);
    case State.CommentEnd:
      return comment.commentEnd(m);
    case State.CommentEndBang:
      return comment.commentEndBang(m);
    case State.Doctype:
      return doctype.doctype(m);
    case State.BeforeDoctypeName:
      return doctype.beforeDoctypeName(m);
    case State.DoctypeName:
      return doctype.doctypeName(m);
    case State.AfterDoctypeName:
      return doctype.afterDoctypeName(m);
    case State.AfterDoctypePublicKeyword:
      return doctype.afterDoctypePublicKeyword(m);
    case State.BeforeDoctypePublicIdentifier:
      return doctype.beforeDoctypePublicIdentifier(m);
    case State.DoctypePublicIdentifierDoubleQuoted:
      return doctype.doctypePublicIdentifierDoubleQuoted(m);
    case State.DoctypePublicIdentifierSingleQuoted:
      return doctype.doctypePublicIdentifierSingleQuoted(m);
    case State.AfterDoctypePublicIdentifier:
      return doctype.afterDoctypePublicIdentifier(m);
    case State.BetweenDoctypePublicAndSystemIdentifiers:
      return doctype.betweenDoctypePublicAndSystemIdentifiers(m);
    case State.AfterDoctypeSystemKeyword:
      return doctype.afterDoctypeSystemKeyword(m);
    case State.BeforeDoctypeSystemIdentifier:
      return doctype.beforeDoctypeSystemIdentifier(m);
    case State.DoctypeSystemIdentifierDoubleQuoted:
      return doctype.doctypeSystemIdentifierDoubleQuoted(m);
    case State.DoctypeSystemIdentifierSingleQuoted:
      return doctype.doctypeSystemIdentifierSingleQuoted(m);
    case State.AfterDoctypeSystemIdentifier:
      return doctype.afterDoctypeSystemIdentifier(m);
    case State.BogusDoctype:
      return doctype.bogusDoctype(m);
    case State.CdataSection:
      return cdata.cdataSection(m);
    case State.CdataSectionBracket:
      return cdata.cdataSectionBracket(m);
    case State.CdataSectionEnd:
      return cdata.cdataSectionEnd(m);
    case State.ProcessingInstructionOpen:
      return instruction.processingInstructionOpen(m);
    case State.ProcessingInstructionTarget:
      return instruction.processingInstructionTarget(m);
    case State.AfterProcessingInstructionTarget:
      return instruction.afterProcessingInstructionTarget(m);
    case State.ProcessingInstructionData:
      return instruction.processingInstructionData(m);
    case State.ProcessingInstructionQuestionable:
      return instruction.processingInstructionQuestionable(m);
  }
}
