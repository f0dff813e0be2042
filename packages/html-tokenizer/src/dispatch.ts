import type { Machine } from './machine.js';
import { shortCut } from './short-cut.js';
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

/** Each is compiled on its own, so a state that is met late disturbs no optimized code. */
const STATES: Record<State, (m: Machine) => State> = {
  [State.Data]: text.data,
  [State.Rcdata]: rawText.rcdata,
  [State.Rawtext]: rawText.rawtext,
  [State.ScriptData]: script.scriptData,
  [State.Plaintext]: text.plaintext,
  [State.TagOpen]: tag.tagOpen,
  [State.EndTagOpen]: tag.endTagOpen,
  [State.TagName]: tag.tagName,
  [State.RcdataLessThanSign]: rawText.rcdataLessThanSign,
  [State.RcdataEndTagOpen]: rawText.rcdataEndTagOpen,
  [State.RcdataEndTagName]: rawText.rcdataEndTagName,
  [State.RawtextLessThanSign]: rawText.rawtextLessThanSign,
  [State.RawtextEndTagOpen]: rawText.rawtextEndTagOpen,
  [State.RawtextEndTagName]: rawText.rawtextEndTagName,
  [State.ScriptDataLessThanSign]: script.scriptDataLessThanSign,
  [State.ScriptDataEndTagOpen]: script.scriptDataEndTagOpen,
  [State.ScriptDataEndTagName]: script.scriptDataEndTagName,
  [State.ScriptDataEscapeStart]: script.scriptDataEscapeStart,
  [State.ScriptDataEscapeStartDash]: script.scriptDataEscapeStartDash,
  [State.ScriptDataEscaped]: script.scriptDataEscaped,
  [State.ScriptDataEscapedDash]: script.scriptDataEscapedDash,
  [State.ScriptDataEscapedDashDash]: script.scriptDataEscapedDashDash,
  [State.ScriptDataEscapedLessThanSign]: script.scriptDataEscapedLessThanSign,
  [State.ScriptDataEscapedEndTagOpen]: script.scriptDataEscapedEndTagOpen,
  [State.ScriptDataEscapedEndTagName]: script.scriptDataEscapedEndTagName,
  [State.ScriptDataDoubleEscapeStart]: script.scriptDataDoubleEscapeStart,
  [State.ScriptDataDoubleEscaped]: script.scriptDataDoubleEscaped,
  [State.ScriptDataDoubleEscapedDash]: script.scriptDataDoubleEscapedDash,
  [State.ScriptDataDoubleEscapedDashDash]: script.scriptDataDoubleEscapedDashDash,
  [State.ScriptDataDoubleEscapedLessThanSign]: script.scriptDataDoubleEscapedLessThanSign,
  [State.ScriptDataDoubleEscapeEnd]: script.scriptDataDoubleEscapeEnd,
  [State.BeforeAttributeName]: attribute.beforeAttributeName,
  [State.AttributeName]: attribute.attributeName,
  [State.AfterAttributeName]: attribute.afterAttributeName,
  [State.BeforeAttributeValue]: attribute.beforeAttributeValue,
  [State.AttributeValueDoubleQuoted]: attribute.attributeValueDoubleQuoted,
  [State.AttributeValueSingleQuoted]: attribute.attributeValueSingleQuoted,
  [State.AttributeValueUnquoted]: attribute.attributeValueUnquoted,
  [State.AfterAttributeValueQuoted]: attribute.afterAttributeValueQuoted,
  [State.SelfClosingStartTag]: tag.selfClosingStartTag,
  [State.BogusComment]: comment.bogusComment,
  [State.MarkupDeclarationOpen]: comment.markupDeclarationOpen,
  [State.CommentStart]: comment.commentStart,
  [State.CommentStartDash]: comment.commentStartDash,
  [State.Comment]: comment.comment,
  [State.CommentLessThanSign]: comment.commentLessThanSign,
  [State.CommentLessThanSignBang]: comment.commentLessThanSignBang,
  [State.CommentLessThanSignBangDash]: comment.commentLessThanSignBangDash,
  [State.CommentLessThanSignBangDashDash]: comment.commentLessThanSignBangDashDash,
  [State.CommentEndDash]: comment.commentEndDash,
  [State.CommentEnd]: comment.commentEnd,
  [State.CommentEndBang]: comment.commentEndBang,
  [State.Doctype]: doctype.doctype,
  [State.BeforeDoctypeName]: doctype.beforeDoctypeName,
  [State.DoctypeName]: doctype.doctypeName,
  [State.AfterDoctypeName]: doctype.afterDoctypeName,
  [State.AfterDoctypePublicKeyword]: doctype.afterDoctypePublicKeyword,
  [State.BeforeDoctypePublicIdentifier]: doctype.beforeDoctypePublicIdentifier,
  [State.DoctypePublicIdentifierDoubleQuoted]: doctype.doctypePublicIdentifierDoubleQuoted,
  [State.DoctypePublicIdentifierSingleQuoted]: doctype.doctypePublicIdentifierSingleQuoted,
  [State.AfterDoctypePublicIdentifier]: doctype.afterDoctypePublicIdentifier,
  [State.BetweenDoctypePublicAndSystemIdentifiers]:
    doctype.betweenDoctypePublicAndSystemIdentifiers,
  [State.AfterDoctypeSystemKeyword]: doctype.afterDoctypeSystemKeyword,
  [State.BeforeDoctypeSystemIdentifier]: doctype.beforeDoctypeSystemIdentifier,
  [State.DoctypeSystemIdentifierDoubleQuoted]: doctype.doctypeSystemIdentifierDoubleQuoted,
  [State.DoctypeSystemIdentifierSingleQuoted]: doctype.doctypeSystemIdentifierSingleQuoted,
  [State.AfterDoctypeSystemIdentifier]: doctype.afterDoctypeSystemIdentifier,
  [State.BogusDoctype]: doctype.bogusDoctype,
  [State.CdataSection]: cdata.cdataSection,
  [State.CdataSectionBracket]: cdata.cdataSectionBracket,
  [State.CdataSectionEnd]: cdata.cdataSectionEnd,
  [State.ProcessingInstructionOpen]: instruction.processingInstructionOpen,
  [State.ProcessingInstructionTarget]: instruction.processingInstructionTarget,
  [State.AfterProcessingInstructionTarget]: instruction.afterProcessingInstructionTarget,
  [State.ProcessingInstructionData]: instruction.processingInstructionData,
  [State.ProcessingInstructionQuestionable]: instruction.processingInstructionQuestionable,
};

/** Runs the machine to the end of its chunk. */
export function run(m: Machine): void {
  while (m.hasMore()) {
    if (m.state === State.Data && m.start === m.offset && m.errors === null) m.state = shortCut(m);
    if (m.hasMore()) step(m);
  }
}

export function step(m: Machine): void {
  m.state = STATES[m.state](m);
}
