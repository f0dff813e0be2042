// What a configuration may say but can hardly mean. Browsers take it, so it cannot be an error.
import { createElement } from '@x/html-ast';
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import { isEventHandler } from '../walk/safety.js';
import type { AttributeLists, Settings } from './config.js';
import { nameIn, namespaceIn } from './keys.js';
import { Action, actionFor } from './rules.js';
import { MATHML_ELEMENTS, SVG_ELEMENTS, UNSAFE } from './standard.js';

/** Says what is wrong with a key, in a list of what to keep or of what to remove. */
type Check = (key: string, isToKeep: boolean) => string | null;

const ELEMENT_NAME = /^[a-z][^\s\0*,/<>]*$/i;
const ATTRIBUTE_NAME = /^[^\s\0"'*,/<=>]+$/;

const NO_NAME = 'is no name: give each name in full, and on its own';
const NO_NAMESPACE = `matches nothing: its namespace must be a whole URL, such as "${NAMESPACES.svg}"`;
const NEVER_KEPT = 'has no effect: no policy keeps it';

/** `whole` includes the policy that is extended. */
export function* warningsAbout(own: Settings, whole: Settings): Generator<string> {
  for (const list of ['elements', 'removeElements', 'replaceWithChildrenElements'] as const) {
    const keys = [...(own[list]?.keys() ?? [])].filter((key) => key !== 'iframe' || !own.frames);
    yield* inList(keys, list, list === 'elements', checkElement);
  }
  yield* inAttributeLists(own, (list) => list);
  for (const [key, lists] of own.elements ?? []) {
    yield* inAttributeLists(lists, (list) => `the ${list} of "${nameIn(key)}"`);
  }
  if (own.elements?.has('tr') && actionFor('tbody', whole) === Action.Remove) {
    yield 'Rows go with the <tbody> that the parser puts around them: add "tbody" to elements.';
  }
}

function* inAttributeLists(
  lists: AttributeLists,
  describe: (list: string) => string,
): Generator<string> {
  for (const list of ['attributes', 'removeAttributes'] as const) {
    yield* inList(lists[list], describe(list), list === 'attributes', checkAttribute);
  }
}

function* inList(
  keys: Iterable<string> | undefined,
  list: string,
  isToKeep: boolean,
  check: Check,
): Generator<string> {
  for (const key of keys ?? []) {
    const problem = check(key, isToKeep);
    if (problem !== null) yield `"${nameIn(key)}" in ${list} ${problem}.`;
  }
}

function checkElement(key: string, isToKeep: boolean): string | null {
  const name = nameIn(key);
  const namespace = namespaceIn(key) || 'html';
  if (!ELEMENT_NAME.test(name)) return NO_NAME;
  if (namespace !== 'html' && namespace !== 'svg' && namespace !== 'math') return NO_NAMESPACE;
  if (namespace === 'html' && name !== 'a' && name !== 'title') {
    // HTML has none of the names that SVG writes with capitals.
    const inSvg = createElement(name, {}, [], { namespace: 'svg' }).tagName;
    if (isIn(SVG_ELEMENTS, inSvg) || inSvg !== asciiLowerCase(name)) {
      return needsNamespace('SVG', inSvg, NAMESPACES.svg);
    }
    if (isIn(MATHML_ELEMENTS, name)) return needsNamespace('MathML', name, NAMESPACES.math);
  }
  const { tagName } = createElement(name, {}, [], { namespace });
  if (tagName !== name) return `matches nothing: write "${tagName}"`;
  if (!isToKeep || !UNSAFE.has(key)) return null;
  return key === 'iframe' ? `${NEVER_KEPT}, but from the hosts in frames` : NEVER_KEPT;
}

function checkAttribute(key: string, isToKeep: boolean): string | null {
  const name = nameIn(key);
  if (!ATTRIBUTE_NAME.test(name)) return NO_NAME;
  if (namespaceIn(key).startsWith('{')) return NO_NAMESPACE;
  if (name.startsWith('xlink:')) {
    return needsNamespace('SVG', name.slice('xlink:'.length), NAMESPACES.xlink);
  }
  // SVG is where names have capitals. Any other name is in lower case there too.
  const [parsed] = createElement('svg', { [name]: '' }, [], { namespace: 'svg' }).attributes;
  if (parsed && parsed.name !== name) return `matches nothing: write "${parsed.name}"`;
  return isToKeep && isEventHandler(name) ? NEVER_KEPT : null;
}

function isIn(table: Record<string, string>, name: string): boolean {
  return Object.keys(table).some((names) => splitOnWhitespace(names).includes(name));
}

function needsNamespace(language: string, name: string, url: string): string {
  return `does not match that of ${language}: write { "name": "${name}", "namespace": "${url}" }`;
}
