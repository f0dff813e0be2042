/**
 * The standard's error codes, and what each means in plain words.
 * https://html.spec.whatwg.org/#parse-errors
 */
export const MESSAGES = {
  'abrupt-closing-of-empty-comment': 'the comment is closed too early; an empty one is <!---->',
  'abrupt-doctype-public-identifier': "the doctype's public identifier has no closing quote",
  'abrupt-doctype-system-identifier': "the doctype's system identifier has no closing quote",
  'absence-of-digits-in-numeric-character-reference': '&# is not followed by digits',
  'cdata-in-html-content': 'CDATA only works in SVG and MathML; here it is read as a comment',
  'character-reference-outside-unicode-range': 'the reference is beyond U+10FFFF',
  'control-character-in-input-stream': 'a control character is not allowed in HTML',
  'control-character-reference': 'the reference stands for a control character',
  'disallowed-processing-instruction-target':
    '<?xml has no meaning in HTML and is read as a comment',
  'duplicate-attribute': 'the tag already has this attribute, so this one is ignored',
  'end-tag-with-attributes': 'an end tag cannot have attributes',
  'end-tag-with-trailing-solidus': 'an end tag cannot end in />',
  'eof-before-tag-name': 'the input ends where a tag name should be',
  'eof-in-cdata': 'the input ends inside a CDATA section',
  'eof-in-comment': 'the input ends inside a comment',
  'eof-in-doctype': 'the input ends inside the doctype',
  'eof-in-processing-instruction': 'the input ends inside a processing instruction',
  'eof-in-script-html-comment-like-text': 'the input ends inside a <!-- in a script',
  'eof-in-tag': 'the input ends inside a tag, which is dropped',
  'incorrectly-closed-comment': 'a comment ends with -->, not --!>',
  'incorrectly-opened-comment': 'a comment starts with <!--',
  'invalid-character-sequence-after-doctype-name':
    'only PUBLIC or SYSTEM may follow the doctype name',
  'invalid-first-character-of-processing-instruction-target':
    '<? is not followed by a letter or _, and is read as a comment',
  'invalid-first-character-of-tag-name':
    'a tag name starts with a letter; write &lt; for a plain <',
  'invalid-processing-instruction-target':
    'the name after <? may only hold letters, digits, - and _',
  'missing-attribute-value': 'the attribute has = but no value',
  'missing-doctype-name': 'the doctype has no name',
  'missing-doctype-public-identifier': 'PUBLIC is not followed by an identifier',
  'missing-doctype-system-identifier': 'SYSTEM is not followed by an identifier',
  'missing-end-tag-name': '</> has no tag name and is ignored',
  'missing-quote-before-doctype-public-identifier': "the doctype's public identifier needs quotes",
  'missing-quote-before-doctype-system-identifier': "the doctype's system identifier needs quotes",
  'missing-semicolon-after-character-reference': 'the reference does not end with a semicolon',
  'missing-whitespace-after-doctype-public-keyword': 'a space is missing after PUBLIC',
  'missing-whitespace-after-doctype-system-keyword': 'a space is missing after SYSTEM',
  'missing-whitespace-before-doctype-name': 'a space is missing after <!DOCTYPE',
  'missing-whitespace-between-attributes': 'a space is missing between two attributes',
  'missing-whitespace-between-doctype-public-and-system-identifiers':
    "a space is missing between the doctype's identifiers",
  'nested-comment': 'a comment cannot hold another <!--',
  'noncharacter-character-reference': 'the reference stands for a Unicode noncharacter',
  'noncharacter-in-input-stream': 'a Unicode noncharacter is not allowed in HTML',
  'null-character-reference': 'the reference stands for U+0000',
  'surrogate-character-reference': 'the reference stands for half of a surrogate pair',
  'surrogate-in-input-stream': 'half of a surrogate pair is not a character',
  'unexpected-character-after-doctype-system-identifier':
    "nothing may follow the doctype's system identifier",
  'unexpected-character-in-attribute-name': 'an attribute name cannot hold a quote or <',
  'unexpected-character-in-unquoted-attribute-value': 'a value with this character needs quotes',
  'unexpected-equals-sign-before-attribute-name': '= has no attribute name before it',
  'unexpected-null-character': 'U+0000 is not allowed in HTML',
  'unexpected-solidus-in-tag': 'a / in a tag belongs directly before the >',
  'unknown-named-character-reference': 'no character has this name; write &amp; for a plain &',
} as const;

export type ErrorCode = keyof typeof MESSAGES;

/** Every `code` that the tokenizer can report. */
export const errorCodes: readonly string[] = /* @__PURE__ */ Object.keys(MESSAGES);
