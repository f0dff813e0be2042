import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError, Tokenizer, tokenize } from '../src/index.js';

/** Asking for errors leaves every character to the states. */
const byStates = (html, options = {}) => tokenize(html, { ...options, onError() {} });

function inChunks(html, size) {
  const tokens = [];
  const push = (token) => void tokens.push(token);
  const tokenizer = new Tokenizer({ onStartTag: push, onEndTag: push, onText: push });
  for (let at = 0; at < html.length; at += size) tokenizer.write(html.slice(at, at + size));
  tokenizer.end();
  return tokens;
}

const oneOf = (...choices) => fc.constantFrom(...choices);
const joined = (...parts) => fc.tuple(...parts).map((strings) => strings.join(''));
const several = (part, maxLength) => fc.array(part, { maxLength }).map((all) => all.join(''));
const mostly = (usual, odd) => fc.oneof({ weight: 5, arbitrary: usual }, odd);

const noise = oneOf(...'<>/="\'`&!? \t\r\n\f\0é😀', '&amp;', '&not', '&#x41', '\r\n', '</>');
const text = several(mostly(oneOf('a', 'B ', '/'), noise), 4);
const name = mostly(
  oneOf('a', 'A', 'ab', 'b', 'data-a', 'x:y', '1', '@a', 'svg', 'title', 'script'),
  joined(oneOf('', 'a', 'a'.repeat(41)), noise),
);
const space = mostly(oneOf(' '), oneOf('', '\r\n\t', '\f', '/'));
const value = mostly(
  fc.tuple(oneOf('"', "'", ''), text).map(([quote, inside]) => `=${quote}${inside}${quote}`),
  oneOf('', '=', ' =a', '= a', '="'),
);
const tag = joined(
  oneOf('<', '<', '</'),
  name,
  several(joined(space, name, value), 4),
  mostly(oneOf('>'), oneOf('/>', ' />', ' >', '/ >', '')),
);
const markup = several(joined(text, tag), 5);

test('the short cut gives the tokens that the states give', () => {
  const property = fc.property(markup, text, fc.boolean(), (tags, tail, xhtml) => {
    // The states go first, and so teach the short cut every name.
    const expected = byStates(tags + tail, { xhtml });
    expect(tokenize(tags + tail, { xhtml })).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

test('the short cut hands over to the states wherever a chunk ends', () => {
  const property = fc.property(markup, fc.integer({ min: 3, max: 40 }), (html, size) => {
    const expected = byStates(html).filter(({ type }) => /Tag|text/.test(type));
    expect(inChunks(html, size)).toEqual(expected);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('duplicates and the limit count alike in a tag with many attributes', () => {
  const names = Array.from({ length: 20 }, (_, number) => `a${number}`);
  const html = `<p ${[...names, 'a0', 'a19'].map((each) => `${each}="1"`).join(' ')}>`;
  expect(byStates(html)[0].attributes.map((each) => each.name)).toEqual(names);
  expect(tokenize(html)).toEqual(byStates(html));
  const tokenizer = new Tokenizer({}, { limits: { maxAttributes: 2 } });
  tokenizer.write('<p a0="1" a1="1">');
  expect(() => tokenizer.write('<p a0="1" a1="1" a2="1">')).toThrow(LimitError);
});

test('names stay right when there are more than can be remembered', () => {
  const names = Array.from({ length: 3000 }, (_, number) => `x${(number * 7919).toString(36)}`);
  const html = names.map((each) => `<${each}><${each.toUpperCase()}><p>`).join('');
  const expected = names.flatMap((each) => [each, each, 'p']);
  expect(tokenize(html).map(({ tagName }) => tagName)).toEqual(expected);
});
