// The contradictions that make a configuration invalid. `readConfig` has refused duplicates.
// https://html.spec.whatwg.org/#dom-sanitizerconfig-valid
import { createElement } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { objectionTo } from '../walk/safety.js';
import type { AttributeLists, Settings } from './config.js';
import { nameIn } from './keys.js';
import { invalid } from './read.js';
import { Action, actionFor } from './rules.js';
import { NON_REPLACEABLE, UNSAFE } from './standard.js';

/** A list of keys, and what to call it in a message. */
type Named = [name: string, list: Pick<ReadonlySet<string>, 'has' | 'keys'> | undefined];

/** The standard's conditions. One that extends a policy may both add to it and take from it. */
export function checkLists(settings: Settings): void {
  const pairs = [
    ['elements', 'removeElements'],
    ['processingInstructions', 'removeProcessingInstructions'],
    ['attributes', 'removeAttributes'],
  ] as const;
  for (const [keep, remove] of pairs) {
    checkApart([keep, settings[keep]], [remove, settings[remove]]);
    if (!settings.extends && settings[keep] && settings[remove]) {
      throw invalid(`${keep} and ${remove} cannot both be given, unless with extends`);
    }
  }

  const replaced: Named = ['replaceWithChildrenElements', settings.replaceWithChildrenElements];
  checkApart(['elements', settings.elements], replaced);
  checkApart(['removeElements', settings.removeElements], replaced);
  for (const key of NON_REPLACEABLE) {
    if (replaced[1]?.has(key)) throw invalid(`"${key}" cannot be in ${replaced[0]}`);
  }

  for (const [key, local] of settings.elements ?? []) {
    const kept: Named = [`the attributes of "${key}"`, local.attributes];
    const removed: Named = [`the removeAttributes of "${key}"`, local.removeAttributes];
    checkApart(kept, removed);
    checkApart(kept, ['removeAttributes', settings.removeAttributes]);
    if (!settings.extends) checkLocalLists(settings, kept, removed);
  }

  if (settings.extends) return;
  if (settings.dataAttributes !== undefined && !settings.attributes) {
    throw invalid('dataAttributes needs an attributes list, without which all are kept');
  }
  checkNoDataAttribute(settings, ['attributes', settings.attributes]);
}

function checkLocalLists(settings: Settings, kept: Named, removed: Named): void {
  const { attributes, removeAttributes } = settings;
  if (attributes) {
    checkApart(kept, ['attributes', attributes]);
    checkNoDataAttribute(settings, kept);
    for (const key of removed[1]?.keys() ?? []) {
      if (!attributes.has(key)) {
        throw invalid(`"${key}" is in ${removed[0]}, but not in attributes`);
      }
    }
  } else {
    checkApart(removed, ['removeAttributes', removeAttributes]);
    if (kept[1] && removed[1]) {
      throw invalid(`${kept[0]} and ${removed[0]} cannot both be given, unless with attributes`);
    }
  }
}

function checkApart([name, list]: Named, [otherName, other]: Named): void {
  for (const key of list?.keys() ?? []) {
    if (other?.has(key)) throw invalid(`"${key}" is in both ${name} and ${otherName}`);
  }
}

function checkNoDataAttribute({ dataAttributes }: Settings, [name, list]: Named): void {
  if (!dataAttributes) return;
  for (const key of list?.keys() ?? []) {
    if (key.startsWith('data-')) {
      throw invalid(`"${key}" is in ${name}, but dataAttributes is true`);
    }
  }
}

/** The conditions on the keys that browsers lack. `whole` includes the policy that is extended. */
export function checkAdditions(own: Settings, whole: Settings): void {
  if (own.unknownElements && !whole.elements) {
    throw invalid('unknownElements needs elements or extends, without which all are kept');
  }
  if (own.schemes?.has('javascript')) throw invalid('"javascript" cannot be in schemes');
  if (own.schemes?.has('data') && own.dataImages === false) {
    throw invalid('"data" is in schemes, but dataImages is false');
  }
  if (own.frames?.size) checkFrames(own, whole);
  if (own.styles && own.removeAttributes?.has('style')) {
    throw invalid('"style" is in removeAttributes, which contradicts styles');
  }
  for (const name of own.classes?.keys() ?? []) checkSettable(whole, 'classes', name, ['class']);
  for (const [name, values] of own.forcedAttributes ?? []) {
    checkSettable(whole, 'forcedAttributes', name, [...values.keys()]);
    checkForcedValues(whole, name, values);
  }
}

function checkFrames({ forcedAttributes }: Settings, whole: Settings): void {
  if (actionFor('iframe', whole) !== Action.Keep) {
    throw invalid('"iframe" is among the elements to remove, which contradicts frames');
  }
  if (whole.schemes?.has('https') === false) throw invalid('frames needs "https" in schemes');
  for (const name of ['src', 'srcdoc']) {
    if (!forcedAttributes?.get('iframe')?.has(name)) continue;
    throw invalid(`forcedAttributes.iframe.${name} contradicts frames`);
  }
}

function checkForcedValues(
  whole: Settings,
  name: string,
  values: ReadonlyMap<string, string>,
): void {
  // An element of this name in any namespace gets them.
  for (const namespace of ['html', 'svg', 'math'] as const) {
    const element = createElement(name, Object.fromEntries(values), [], { namespace });
    for (const attribute of element.attributes) {
      const objection = objectionTo(element, attribute, whole);
      if (objection === null) continue;
      const problem =
        objection === 'unsafe' ? 'could run script' : 'has a scheme that is not allowed';
      throw invalid(`forcedAttributes.${name}.${attribute.name} ${problem}`);
    }
  }
}

/** The policy has to keep the element, and must not remove these attributes from it. */
function checkSettable(whole: Settings, path: string, name: string, attributes: string[]): void {
  const kept = name === '*' ? [] : keptElements(whole, name);
  if (kept === null) throw invalid(`"${name}" is in ${path}, but the policy does not keep it`);
  for (const attribute of attributes) {
    if ([whole, ...kept].some(({ removeAttributes }) => removeAttributes?.has(attribute))) {
      throw invalid(`"${attribute}" is in removeAttributes, which contradicts ${path}.${name}`);
    }
  }
}

/** The lists of the elements of this name in any namespace. Null if none of them is kept. */
function keptElements(settings: Settings, name: string): AttributeLists[] | null {
  const { elements, removeElements, replaceWithChildrenElements } = settings;
  if (name === 'iframe' && settings.frames?.size) return [];
  const candidates: [string, AttributeLists][] = elements ? [...elements] : [[name, {}]];
  const kept = candidates.filter(
    ([key]) =>
      asciiLowerCase(nameIn(key)) === name &&
      ![UNSAFE, removeElements, replaceWithChildrenElements].some((list) => list?.has(key)),
  );
  return kept.length === 0 ? null : kept.map(([, lists]) => lists);
}
