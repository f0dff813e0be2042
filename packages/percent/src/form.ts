import { type CharsetOptions, legacyCharset } from './charset.js';
import { decodeText } from './decode.js';
import { encode } from './encode.js';
import { assertOptions, assertString, wrongType } from './errors.js';
import { sets } from './sets.js';

/**
 * Reads `application/x-www-form-urlencoded` text as name and value pairs, keeping their order and
 * repeats. One leading `?` is skipped, as by `URLSearchParams`.
 * https://url.spec.whatwg.org/#urlencoded-parsing
 */
export function parseForm(query: string, options?: CharsetOptions): [string, string][] {
  assertString(query, 'the query');
  assertOptions(options, ['charset']);
  const charset = legacyCharset(options);
  const text = query.toWellFormed().replaceAll('+', ' ');
  const pairs: [string, string][] = [];
  // The next of each is remembered, so no stretch is searched twice and clean parts are only sliced.
  let equals = -1;
  let percent = -1;
  for (let start = text.startsWith('?') ? 1 : 0, end = 0; start < text.length; start = end + 1) {
    end = find(text, '&', start);
    if (end === start) continue;
    if (equals < start) equals = find(text, '=', start);
    if (percent < start) percent = find(text, '%', start);
    const nameEnd = Math.min(equals, end);
    const name = text.slice(start, nameEnd);
    const value = nameEnd < end ? text.slice(nameEnd + 1, end) : '';
    pairs.push([
      percent < nameEnd || charset ? decodeText(name, charset, false) : name,
      percent < end || charset ? decodeText(value, charset, false) : value,
    ]);
  }
  return pairs;
}

/** The offset of a character from `start` on, or the length of the text. */
function find(text: string, character: string, start: number): number {
  const offset = text.indexOf(character, start);
  return offset < 0 ? text.length : offset;
}

/**
 * Writes name and value pairs as `application/x-www-form-urlencoded`.
 * https://url.spec.whatwg.org/#urlencoded-serializing
 */
export function stringifyForm(
  pairs: Iterable<readonly [string, string]>,
  options?: CharsetOptions,
): string {
  if (typeof pairs !== 'object' || typeof pairs?.[Symbol.iterator] !== 'function') {
    throw wrongType('the pairs', 'a list of [name, value] (see Object.entries)', pairs);
  }
  assertOptions(options, ['charset']);
  const encoding = { charset: options?.charset };
  const fields: string[] = [];
  for (const pair of pairs) {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw wrongType('each pair', 'exactly [name, value]', pair);
    }
    const [name, value] = pair;
    assertString(name, 'each name');
    assertString(value, `the value of ${JSON.stringify(name)}`);
    fields.push(`${encode(name, sets.form, encoding)}=${encode(value, sets.form, encoding)}`);
  }
  return fields.join('&');
}
