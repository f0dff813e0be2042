import { expect, test } from 'vitest';
import { tokenize } from '../src/index.js';

function errorsOf(html) {
  const errors = [];
  tokenize(html, { onError: (error) => errors.push(error) });
  return errors;
}

// The bar marks where the error is.
test.each([
  ['<!--|>', 'abrupt-closing-of-empty-comment'],
  ['<!DOCTYPE a PUBLIC "|>', 'abrupt-doctype-public-identifier'],
  ['<!DOCTYPE a SYSTEM "|>', 'abrupt-doctype-system-identifier'],
  ['&#x|;', 'absence-of-digits-in-numeric-character-reference'],
  ['<![CDATA|[]]>', 'cdata-in-html-content'],
  ['&#x110000;|', 'character-reference-outside-unicode-range'],
  ['a|\x01', 'control-character-in-input-stream'],
  ['&#13;|', 'control-character-reference'],
  ['<?xml| a>', 'disallowed-processing-instruction-target'],
  ['<a b b|=1>', 'duplicate-attribute'],
  ['</a b|>', 'end-tag-with-attributes'],
  ['</a/|>', 'end-tag-with-trailing-solidus'],
  ['</|', 'eof-before-tag-name'],
  ['<svg><![CDATA[\0|', 'eof-in-cdata'],
  ['<!--|', 'eof-in-comment'],
  ['<!DOCTYPE a|', 'eof-in-doctype'],
  ['<?a \0|', 'eof-in-processing-instruction'],
  ['<script><!--|', 'eof-in-script-html-comment-like-text'],
  ['<a b=c|', 'eof-in-tag'],
  ['<!----!|>', 'incorrectly-closed-comment'],
  ['<!|doc>', 'incorrectly-opened-comment'],
  ['<!DOCTYPE a |pub>', 'invalid-character-sequence-after-doctype-name'],
  ['<?|#>', 'invalid-first-character-of-processing-instruction-target'],
  ['<|1', 'invalid-first-character-of-tag-name'],
  ['<?a|:>', 'invalid-processing-instruction-target'],
  ['<a b=|>', 'missing-attribute-value'],
  ['<!DOCTYPE|>', 'missing-doctype-name'],
  ['<!DOCTYPE a PUBLIC|>', 'missing-doctype-public-identifier'],
  ['<!DOCTYPE a SYSTEM |>', 'missing-doctype-system-identifier'],
  ['</|>', 'missing-end-tag-name'],
  ['<!DOCTYPE a PUBLIC |b>', 'missing-quote-before-doctype-public-identifier'],
  ['<!DOCTYPE a PUBLIC "" |b>', 'missing-quote-before-doctype-system-identifier'],
  ['\r\n&amp| ', 'missing-semicolon-after-character-reference'],
  ['<!DOCTYPE a PUBLIC|"">', 'missing-whitespace-after-doctype-public-keyword'],
  ['<!DOCTYPE a SYSTEM|"">', 'missing-whitespace-after-doctype-system-keyword'],
  ['<!DOCTYPE|a>', 'missing-whitespace-before-doctype-name'],
  ['<a b=""|c>', 'missing-whitespace-between-attributes'],
  ['<!DOCTYPE a PUBLIC ""|"">', 'missing-whitespace-between-doctype-public-and-system-identifiers'],
  ['<!-- <!--| -->', 'nested-comment'],
  ['&#xFFFF;|', 'noncharacter-character-reference'],
  ['😀|\u{1FFFF}', 'noncharacter-in-input-stream'],
  ['&#0;|', 'null-character-reference'],
  ['&#xD800;|', 'surrogate-character-reference'],
  ['a|\uD800', 'surrogate-in-input-stream'],
  ['<!DOCTYPE a SYSTEM "" |b>', 'unexpected-character-after-doctype-system-identifier'],
  ['<a b|">', 'unexpected-character-in-attribute-name'],
  ['<a b=c|`>', 'unexpected-character-in-unquoted-attribute-value'],
  ['<a |=>', 'unexpected-equals-sign-before-attribute-name'],
  ['<a b="|\0">', 'unexpected-null-character'],
  ['<a /|b>', 'unexpected-solidus-in-tag'],
  ['&nope|;', 'unknown-named-character-reference'],
])('%j is %s', (marked, code) => {
  expect(errorsOf(marked.replace('|', ''))).toMatchObject([{ code, start: marked.indexOf('|') }]);
});

test('errors come in source order, wherever they are found', () => {
  expect(errorsOf('&nope;<\0<\x01').map(({ code }) => code)).toEqual([
    'unknown-named-character-reference',
    'invalid-first-character-of-tag-name',
    'unexpected-null-character',
    'control-character-in-input-stream',
    'invalid-first-character-of-tag-name',
  ]);
});

test('an error in a reference also points at the reference', () => {
  expect(errorsOf('a&#0;')[0].related).toEqual({ start: 1, end: 5 });
});

test('a bare ampersand and a query string are no error', () => {
  expect(errorsOf('a & b <a href="?a=1&copy=2&noti;&b">')).toEqual([]);
});
