// The tests that need nothing but a start tag, and so serve a tree and a stream alike.
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { codeNote } from '@x/html-core/markup';
import type { Attribute, Element } from '@x/html-core/nodes';
import type { AttributeSelector, Formula, SimpleSelector } from './types.js';

export type Tag = Pick<Element, 'tagName' | 'namespace' | 'attributes'>;

/** `page` is only read when a name does not match as it is written. */
export type SimpleTest = (
  tag: Tag,
  page: { readonly quirks: boolean; readonly hasComponents?: boolean },
) => boolean;

type Comparison = (value: string, wanted: string) => boolean;

const WHITESPACE = /[ \t\n\f\r]/;

/** https://html.spec.whatwg.org/#case-sensitivity-of-selectors */
const CASELESS_VALUES = /* @__PURE__ */ words(`accept accept-charset align alink axis bgcolor
  charset checked clear codetype color compact declare defer dir direction disabled enctype face
  frame hreflang http-equiv lang language link media method multiple nohref noresize noshade nowrap
  readonly rel rev rules scope scrolling selected shape target text type valign valuetype vlink`);

/** https://drafts.csswg.org/selectors/#attribute-selectors */
const COMPARISONS: Record<AttributeSelector['operator'], Comparison> = {
  '': () => true,
  '=': (value, wanted) => value === wanted,
  '~=': holdsWord,
  '|=': (value, wanted) => value === wanted || value.startsWith(`${wanted}-`),
  '^=': (value, wanted) => wanted !== '' && value.startsWith(wanted),
  '$=': (value, wanted) => wanted !== '' && value.endsWith(wanted),
  '*=': (value, wanted) => wanted !== '' && value.includes(wanted),
};

const never = () => false;

export function simpleTest(selector: SimpleSelector): SimpleTest {
  switch (selector.type) {
    case 'tag':
      return tagTest(selector.name);
    case 'id':
      return nameTest('id', selector.name, COMPARISONS['=']);
    case 'class':
      return isWord(selector.name) ? nameTest('class', selector.name, holdsWord) : never;
    case 'attribute':
      return selector.operator !== '~=' || isWord(selector.value) ? attributeTest(selector) : never;
    case 'never':
      return never;
  }
}

/** Whether a position, counted from 1, is one of a formula's. */
export function fitsFormula(position: number, { step, offset }: Formula): boolean {
  const steps = (position - offset) / step;
  return position === offset || (steps > 0 && Number.isInteger(steps));
}

/**
 * As in Chromium, SVG's camel-case names match in any case. In a template that has components,
 * `Button` is one of those, and `button` is not.
 */
function tagTest(written: string): SimpleTest {
  const name = asciiLowerCase(written);
  const isHtml = ({ tagName, namespace }: Tag) =>
    tagName === name ||
    (namespace === 'svg' && asciiLowerCase(tagName) === name && !/^[A-Z]/.test(tagName));
  if (written === name) return isHtml;
  const mayBeComponent = /^[A-Z](?:.*[a-z]|$)/.test(written);
  return (tag, page) =>
    tag.tagName === written || (isHtml(tag) && !(mayBeComponent && page.hasComponents));
}

/** The words of a template's code are no part of a list. */
function wordsOf(attribute: Attribute): string {
  return codeNote(attribute)?.words ?? attribute.value;
}

/** `#id` and `.class` ignore letter case in quirks mode only. */
function nameTest(name: string, wanted: string, fits: Comparison): SimpleTest {
  const lowered = asciiLowerCase(wanted);
  return (tag, page) => {
    for (const attribute of tag.attributes) {
      if (attribute.name !== name) continue;
      if (attribute.value.length < wanted.length) return false;
      const value = fits === holdsWord ? wordsOf(attribute) : attribute.value;
      return fits(value, wanted) || (page.quirks && fits(asciiLowerCase(value), lowered));
    }
    return false;
  };
}

function attributeTest(selector: AttributeSelector): SimpleTest {
  const { anyNamespace, value: wanted, ignoreCase } = selector;
  const wantedName = asciiLowerCase(selector.name);
  const lowered = asciiLowerCase(wanted);
  const fits = COMPARISONS[selector.operator];
  const isCaselessInHtml = CASELESS_VALUES.has(wantedName);
  return (tag) => {
    const isHtml = tag.namespace === 'html';
    for (const attribute of tag.attributes) {
      const { name, namespace } = attribute;
      if (namespace && !anyNamespace) continue;
      const local = namespace ? name.slice(name.indexOf(':') + 1) : name;
      if ((isHtml ? local : asciiLowerCase(local)) !== wantedName) continue;
      const value = fits === holdsWord ? wordsOf(attribute) : attribute.value;
      const isCaseless = ignoreCase ?? (isHtml && isCaselessInHtml);
      if (isCaseless ? fits(asciiLowerCase(value), lowered) : fits(value, wanted)) return true;
    }
    return false;
  };
}

function isWord(text: string): boolean {
  return text !== '' && !WHITESPACE.test(text);
}

function holdsWord(list: string, word: string): boolean {
  for (let at = list.indexOf(word); at !== -1; at = list.indexOf(word, at + word.length)) {
    if (isGap(list.charAt(at - 1)) && isGap(list.charAt(at + word.length))) return true;
  }
  return false;
}

function isGap(char: string): boolean {
  return char === '' || WHITESPACE.test(char);
}
