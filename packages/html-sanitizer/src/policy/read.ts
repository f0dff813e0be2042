// Checks the form of a configuration, which may come from a file, and makes it canonical.
// https://html.spec.whatwg.org/#canonicalize-the-configuration
import { asciiLowerCase } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import type { AttributeLists, PolicyConfig, Settings } from './config.js';
import { keyOf } from './keys.js';

/** Reads the value at a path, such as `elements[2].attributes`, or throws an error that gives it. */
type Reader<Value> = (value: unknown, path: string) => Value;

const NAME = /^[a-z][\w.:-]*$/i;
const NAME_OR_ANY = /^(?:[a-z][\w.:-]*|\*)$/i;
const HOST = /^[^\s#*./?@\\][^\s#*/?@\\]*$/;
const CLASS = /^(?!$)[^\t\n\f\r *]*\*?$/;

const READERS: { [Key in keyof PolicyConfig]-?: Reader<Settings[Key]> } = {
  elements: (value, path) => mapOf(value, path, elementWithAttributes),
  removeElements: (value, path) => setOf(value, path, element),
  replaceWithChildrenElements: (value, path) => setOf(value, path, element),
  attributes: (value, path) => setOf(value, path, attribute),
  removeAttributes: (value, path) => setOf(value, path, attribute),
  processingInstructions: (value, path) => setOf(value, path, instruction),
  removeProcessingInstructions: (value, path) => setOf(value, path, instruction),
  comments: boolean,
  dataAttributes: boolean,
  javascriptURLs: noScriptUrls,
  extends: (value, path) => oneOf(value, path, ['standard', 'content', 'basic', 'text', 'mail']),
  unknownElements: (value, path) => oneOf(value, path, ['remove', 'unwrap']),
  idPrefix: (value, path) => matching(value, path, /^[\w.-]*$/, 'letters, digits, -, _ and .'),
  schemes: (value, path) => new Set(listOf(value, path, scheme)),
  dataImages: boolean,
  remoteImages: boolean,
  frames: (value, path) => new Set(listOf(value, path, host)),
  styles: (value, path) => new Set(listOf(value, path, property)),
  checkboxes: boolean,
  contain: boolean,
  classes: (value, path) => byName(value, path, NAME_OR_ANY, classList),
  forcedAttributes: (value, path) => byName(value, path, NAME, attributeValues),
};

export function readConfig(config: unknown): Settings {
  if (!isPlainObject(config)) {
    throw wrong('the configuration', 'an object, such as { "extends": "basic" }', config);
  }
  const entries = Object.entries(object(config, 'the configuration', Object.keys(READERS)))
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, READERS[key as keyof PolicyConfig](value, key)]);
  return Object.fromEntries(entries);
}

export function invalid(problem: string): TypeError {
  return new TypeError(`Invalid policy: ${problem}.`);
}

function element(value: unknown, path: string): string {
  return nameOf(dictionary(value, path, ['name', 'namespace']), path, NAMESPACES.html);
}

function attribute(value: unknown, path: string): string {
  return nameOf(dictionary(value, path, ['name', 'namespace']), path, null);
}

function instruction(value: unknown, path: string): string {
  return string(dictionary(value, path, ['target']).target, `${path}.target`);
}

function elementWithAttributes(value: unknown, path: string): [string, AttributeLists] {
  const item = dictionary(value, path, ['name', 'namespace', 'attributes', 'removeAttributes']);
  const lists: AttributeLists = {};
  for (const key of ['attributes', 'removeAttributes'] as const) {
    if (item[key] !== undefined) lists[key] = setOf(item[key], `${path}.${key}`, attribute);
  }
  return [nameOf(item, path, NAMESPACES.html), lists];
}

/** https://html.spec.whatwg.org/#canonicalize-a-sanitizer-name */
function nameOf(item: Record<string, unknown>, path: string, usual: string | null): string {
  const { name, namespace = usual } = item;
  const url = namespace === null ? null : string(namespace, `${path}.namespace`) || null;
  return keyOf(string(name, `${path}.name`), url, usual);
}

function scheme(value: unknown, path: string): string {
  return asciiLowerCase(matching(value, path, /^[a-z][a-z\d+.-]*$/i, 'a scheme, such as "https"'));
}

/** As the URL parser gives it: in lower case and Punycode, and without the default port. */
function host(value: unknown, path: string): string {
  const expected = 'a whole host and nothing else, such as "www.youtube.com"';
  const url = `https://${matching(value, path, HOST, expected)}`;
  if (URL.canParse(url)) return new URL(url).host;
  throw wrong(path, expected, value);
}

function property(value: unknown, path: string): string {
  const expected = 'the whole name of a standard property, such as "color"';
  return asciiLowerCase(matching(value, path, /^-?[a-z][a-z\d-]*$/i, expected));
}

function noScriptUrls(value: unknown, path: string): false {
  if (!boolean(value, path)) return false;
  throw invalid(
    `${path} cannot be true, since a javascript: URL runs script, which no policy allows`,
  );
}

function classList(value: unknown, path: string): Set<string> {
  return new Set(
    listOf(value, path, (item, at) => matching(item, at, CLASS, 'one class, which may end in *')),
  );
}

function attributeValues(value: unknown, path: string): Map<string, string> {
  return byName(value, path, NAME, (item, at) =>
    matching(item, at, /^[^\0]*$/, 'a string without U+0000'),
  );
}

/** An object with these keys, or a string that stands for the first of them. */
function dictionary(
  value: unknown,
  path: string,
  keys: [string, ...string[]],
): Record<string, unknown> {
  if (typeof value === 'string') return { [keys[0]]: value };
  if (isPlainObject(value)) return object(value, path, keys);
  throw wrong(path, `a string, or an object with a ${keys[0]}`, value);
}

function object<Value extends object>(value: Value, path: string, keys: string[]): Value {
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return value;
  throw invalid(`${path} has the unknown key "${unknown}". Its keys are ${keys.join(', ')}`);
}

/** An object whose keys are names of elements or attributes, in any letter case. */
function byName<Value>(
  value: unknown,
  path: string,
  pattern: RegExp,
  read: Reader<Value>,
): Map<string, Value> {
  if (!isPlainObject(value)) throw wrong(path, 'an object', value);
  const entries = Object.entries(value).map(([name, item]): [string, Value] => [
    asciiLowerCase(matching(name, `each key of ${path}`, pattern, 'a name')),
    read(item, `${path}.${name}`),
  ]);
  return withoutDuplicates(entries, path);
}

function listOf<Item>(value: unknown, path: string, read: Reader<Item>): Item[] {
  if (!Array.isArray(value)) throw wrong(path, 'a list', value);
  return Array.from(value, (item, index) => read(item, `${path}[${index}]`));
}

function setOf(value: unknown, path: string, read: Reader<string>): Set<string> {
  return new Set(mapOf(value, path, (item, itemPath) => [read(item, itemPath), null]).keys());
}

function mapOf<Value>(
  value: unknown,
  path: string,
  read: Reader<[string, Value]>,
): Map<string, Value> {
  return withoutDuplicates(listOf(value, path, read), path);
}

function withoutDuplicates<Value>(entries: [string, Value][], path: string): Map<string, Value> {
  const map = new Map<string, Value>();
  for (const [key, value] of entries) {
    if (map.has(key)) throw invalid(`"${key}" is in ${path} twice`);
    map.set(key, value);
  }
  return map;
}

function boolean(value: unknown, path: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrong(path, 'true or false', value);
}

function string(value: unknown, path: string): string {
  if (typeof value === 'string') return value;
  throw wrong(path, 'a string', value);
}

function matching(value: unknown, path: string, pattern: RegExp, expected: string): string {
  if (typeof value === 'string' && pattern.test(value)) return value;
  throw wrong(path, expected, value);
}

function oneOf<const Choice>(value: unknown, path: string, choices: Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw wrong(path, `one of ${choices.map(describe).join(', ')}`, value);
}

/** A Map, a policy or a promise has no keys, and would pass for `{}`, which keeps the most. */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function wrong(path: string, expected: string, value: unknown): TypeError {
  return invalid(`${path} must be ${expected}, but is ${describe(value)}`);
}

function describe(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return 'a list';
  if (isPlainObject(value)) return 'an object';
  if (value instanceof Object) return `an instance of ${value.constructor.name}`;
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
