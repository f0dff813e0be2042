import type { CharsetOptions } from './charset.js';
import { encode } from './encode.js';
import { assertOptions, assertString, wrongType } from './errors.js';
import { parseForm } from './form.js';
import { sets } from './sets.js';

/** A URL cut around its query, with every piece as it was written. */
interface SplitUrl {
  beforeQuery: string;
  /** What lies between the ampersands, empty stretches included. */
  fields: string[];
  fragment: string;
}

/** The decoded value of the first query parameter called `name`, or null. */
export function getParam(url: string, name: string, options?: CharsetOptions): string | null {
  return getAllParams(url, name, options)[0] ?? null;
}

/** The decoded values of every query parameter called `name`, in order. */
export function getAllParams(url: string, name: string, options?: CharsetOptions): string[] {
  const fields = split(url).fields.filter(isCalled(name, options));
  return fields.map((field) => parseField(field, options)[1]);
}

/**
 * Gives the first query parameter called `name` this value and removes its repeats, or appends it
 * if there is none. The rest of the URL stays as it was written.
 */
export function setParam(
  url: string,
  name: string,
  value: string,
  options?: CharsetOptions,
): string {
  assertString(value, 'the value');
  const parts = split(url);
  const matches = isCalled(name, options);
  const first = parts.fields.findIndex(matches);
  if (first < 0) return appendParam(url, name, value, options);

  const fields = parts.fields.filter((field, index) => index === first || !matches(field));
  const field = fields[first] as string;
  if (parseField(field, options)[1] !== value) {
    fields[first] = `${field.split('=', 1)[0]}=${encodePart(value, options)}`;
  }
  return join({ ...parts, fields });
}

/** Adds a parameter at the end of the query. The rest of the URL stays as it was written. */
export function appendParam(
  url: string,
  name: string,
  value: string,
  options?: CharsetOptions,
): string {
  assertOptions(options, ['charset']);
  assertString(name, 'the name');
  assertString(value, 'the value');
  const parts = split(url);
  // A final `?` or `&` already separates the new parameter.
  if (parts.fields.at(-1) === '') parts.fields.pop();
  parts.fields.push(`${encodePart(name, options)}=${encodePart(value, options)}`);
  return join(parts);
}

/**
 * Removes every query parameter called `name`, and the `?` if that leaves nothing after it. A `?`
 * that nothing precedes stays, since a link without it would keep the query of its page.
 * The rest of the URL stays as it was written.
 */
export function deleteParam(url: string, name: string, options?: CharsetOptions): string {
  const parts = split(url);
  const matches = isCalled(name, options);
  const fields = parts.fields.filter((field) => !matches(field));
  if (fields.length === parts.fields.length) return url;
  return join({ ...parts, fields });
}

function isCalled(name: string, options: CharsetOptions | undefined): (field: string) => boolean {
  assertOptions(options, ['charset']);
  assertString(name, 'the name');
  const wanted = name.toWellFormed();
  return (field) => field !== '' && parseField(field, options)[0] === wanted;
}

/** The decoded name and value of a field that is not empty. */
function parseField(field: string, options: CharsetOptions | undefined): [string, string] {
  // The added `?` is the one that gets skipped, so a name may begin with its own.
  return parseForm(`?${field}`, options)[0] as [string, string];
}

/** A space is written `%20`, which every server reads as a space; not all do so with `+`. */
function encodePart(text: string, options: CharsetOptions | undefined): string {
  return encode(text, sets.unreserved, { charset: options?.charset });
}

function split(url: string): SplitUrl {
  if (typeof url !== 'string') throw wrongType('the URL', 'a string, such as url.href', url);
  const hash = url.indexOf('#');
  const end = hash < 0 ? url.length : hash;
  const question = url.indexOf('?');
  const hasQuery = question >= 0 && question < end;
  return {
    beforeQuery: url.slice(0, hasQuery ? question : end),
    fields: hasQuery ? url.slice(question + 1, end).split('&') : [],
    fragment: url.slice(end),
  };
}

function join({ beforeQuery, fields, fragment }: SplitUrl): string {
  const query = fields.join('&');
  const needsMark = query !== '' || beforeQuery === '';
  return beforeQuery + (needsMark ? `?${query}` : '') + fragment;
}
