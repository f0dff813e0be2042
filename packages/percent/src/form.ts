import type { CharsetOptions } from './charset.js';
import { decode } from './decode.js';
import { encode } from './encode.js';
import { assertString, wrongType } from './errors.js';
import { sets } from './sets.js';

/**
 * Reads `application/x-www-form-urlencoded` text as name and value pairs, keeping their order and
 * repeats. One leading `?` is skipped, as by `URLSearchParams`.
 * https://url.spec.whatwg.org/#urlencoded-parsing
 */
export function parseForm(query: string, options?: CharsetOptions): [string, string][] {
  assertString(query, 'the query');
  const fields = query.slice(query.startsWith('?') ? 1 : 0).split('&');
  return fields.filter((field) => field !== '').map((field) => parseField(field, options));
}

/** Decodes one `name=value`. Without an `=`, the value is empty. */
export function parseField(field: string, options: CharsetOptions | undefined): [string, string] {
  const decoding = { plusAsSpace: true, charset: options?.charset };
  const equals = field.indexOf('=');
  if (equals < 0) return [decode(field, decoding), ''];
  return [decode(field.slice(0, equals), decoding), decode(field.slice(equals + 1), decoding)];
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
