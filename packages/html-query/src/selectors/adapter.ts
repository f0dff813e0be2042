// Type and attribute selectors, which css-select matches through an adapter. It is not given
// combinators or pseudo-classes: it takes quadratic time over those that look at siblings or
// descendants, and several of the rest follow jQuery rather than browsers.
import type { Attribute, Element, Node } from '@x/html-ast';
import { compile, type Options } from 'css-select';
import { AttributeAction, type Selector, SelectorType } from 'css-what';
import { isElement } from '../elements.js';
import { asciiLowerCase } from '../strings.js';
import { textContent } from '../text/text-content.js';
import { anyOf, never, type Test } from './query.js';

type Adapter = NonNullable<Options<Node, Element>['adapter']>;

const ACTIONS = {
  '': AttributeAction.Exists,
  '=': AttributeAction.Equals,
  '~=': AttributeAction.Element,
  '|=': AttributeAction.Hyphen,
  '^=': AttributeAction.Start,
  '$=': AttributeAction.End,
  '*=': AttributeAction.Any,
};

export type Operator = keyof typeof ACTIONS;

/** `[name="value" i]` */
export interface AttributeSelector {
  name: string;
  /** Written `[*|name]`. */
  anyNamespace: boolean;
  operator: Operator;
  value: string;
  /** Null leaves it to HTML, which ignores case in the values of `type`, `rel` and some others. */
  ignoreCase: boolean | null;
}

export function typeTest(name: string): Test {
  const token: Selector = { type: SelectorType.Tag, name: asciiLowerCase(name), namespace: null };
  return compile([[token]], { adapter: adapterFor(undefined, String), xmlMode: true });
}

export function attributeTest(selector: AttributeSelector): Test {
  if (selector.operator === '~=' && selector.value === '') return never;
  const namespaces = selector.anyNamespace ? (['xlink', 'xml', 'xmlns'] as const) : [];
  return anyOf([undefined, ...namespaces].map((namespace) => testIn(namespace, selector)));
}

function testIn(namespace: Attribute['namespace'], selector: AttributeSelector): Test {
  const { operator, ignoreCase } = selector;
  // CSS knows only ASCII's letter case and whitespace, where css-select uses all of Unicode's.
  const prepare = (value: string) => {
    const cased = ignoreCase ? asciiLowerCase(value) : value;
    return operator === '~=' ? cased.replace(/[^\S \t\n\f\r]/g, disguise) : cased;
  };
  const token: Selector = {
    type: SelectorType.Attribute,
    name: asciiLowerCase(selector.name),
    namespace: null,
    action: ACTIONS[operator],
    value: prepare(selector.value),
    ignoreCase: ignoreCase === null ? null : false,
  };
  const adapter = adapterFor(namespace, prepare);
  const exact = compile([[{ ...token }]], { adapter, xmlMode: true });
  // Outside XML mode css-select would also lower the case of letters beyond ASCII in the name.
  if (operator === '' || token.name !== token.name.toLowerCase()) return exact;
  const html = compile([[token]], { adapter });
  return (element) => (element.namespace === 'html' ? html(element) : exact(element));
}

/** Stands in for a space beyond ASCII. Neither a selector nor a parsed value can hold U+0000. */
function disguise(space: string): string {
  return `\0${space.charCodeAt(0)}\0`;
}

/** Names are given in lower case, since Chromium matches SVG's camel-case names in any case. */
function adapterFor(
  namespace: Attribute['namespace'],
  prepare: (value: string) => string,
): Adapter {
  function find(element: Element, name: string): Attribute | undefined {
    for (const attribute of element.attributes) {
      if (attribute.namespace !== namespace) continue;
      const local = namespace ? attribute.name.replace(/^.*:/, '') : attribute.name;
      if ((element.namespace === 'html' ? local : asciiLowerCase(local)) === name) return attribute;
    }
    return undefined;
  }
  return {
    isTag: isElement,
    getName: ({ namespace, tagName }) => (namespace === 'svg' ? asciiLowerCase(tagName) : tagName),
    hasAttrib: (element, name) => find(element, name) !== undefined,
    getAttributeValue(element, name) {
      const attribute = find(element, name);
      return attribute && prepare(attribute.value);
    },
    getParent: (element) => element.parent,
    getChildren: (node) => ('children' in node ? node.children : []),
    getSiblings: (node) => node.parent?.children ?? [node],
    getText: textContent,
    removeSubsets: (nodes) => nodes,
  };
}
