import type * as tree from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import { keyword, parentElement } from '@x/html-core/nodes';
import { readableText } from '@x/html-query';
import { domError, nullToEmpty } from '../algorithms/arguments.js';
import {
  changeAttribute,
  findByNamespace,
  read,
  valueOrNull,
  write,
} from '../algorithms/attributes.js';
import {
  newHtmlElement,
  newText,
  preInsert,
  replaceAll,
  replaceAndJoin,
} from '../algorithms/mutation.js';
import { type DOMStringMap, datasetOf } from '../collections/dom-string-map.js';
import { include } from '../mixins/include.js';
import { Element } from '../nodes/element.js';
import { type CSSStyleDeclaration, styleOf } from '../style/css-style-declaration.js';
import { childrenOf } from '../view/children.js';
import { homeOf, parentOf, partOf, View } from '../view/view.js';
import { integerIn, reflect } from './reflect.js';
import { OF_ELEMENTS, OF_HTML_ELEMENTS } from './reflections.js';

const FOCUSABLE = words('a area button frame iframe input object select textarea');

/** https://html.spec.whatwg.org/#htmlorsvgelement */
class HTMLOrSVGElement extends View<tree.Element> {
  get dataset(): DOMStringMap {
    return partOf(this, 'dataset', () => datasetOf(this));
  }

  get style(): CSSStyleDeclaration {
    return styleOf(this);
  }

  set style(text: string) {
    styleOf(this).cssText = text;
  }

  /** https://html.spec.whatwg.org/#dom-tabindex */
  get tabIndex(): number {
    const { tagName, parent } = this._node;
    const isSummary = (node: tree.Node) => node.type === 'element' && node.tagName === 'summary';
    const isInDetails = parentElement(this._node)?.tagName === 'details';
    const isFocusable =
      FOCUSABLE.has(tagName) || (isInDetails && parent?.children.find(isSummary) === this._node);
    return integerIn(read(this, 'tabindex')) ?? (isFocusable ? 0 : -1);
  }

  set tabIndex(index: number) {
    write(this, 'tabindex', `${index | 0}`);
  }
}

/** https://html.spec.whatwg.org/#htmlelement */
export class HTMLElement extends Element {
  get hidden(): boolean | string {
    const value = keyword(this._node, 'hidden');
    return value === 'until-found' ? value : value !== null;
  }

  set hidden(value: unknown) {
    const isUntilFound = typeof value === 'string' && /^until-found$/i.test(value);
    write(this, 'hidden', isUntilFound ? 'until-found' : value ? '' : null);
  }

  get innerText(): string {
    return readableText(this._node);
  }

  set innerText(text: string | null) {
    replaceAll([linesOf(nullToEmpty(text), this)], this);
  }

  get outerText(): string {
    return readableText(this._node);
  }

  /** https://html.spec.whatwg.org/#the-innertext-idl-attribute:dom-outertext-2 */
  set outerText(text: string | null) {
    const parent = parentOf(this);
    if (parent === null) throw domError('NoModificationAllowed', 'The element has no parent.');
    const lines = linesOf(nullToEmpty(text), this);
    replaceAndJoin(this, childrenOf(lines).length > 0 ? lines : newText('', this), parent);
  }
}

/** https://svgwg.org/svg2-draft/types.html#InterfaceSVGElement */
export class SVGElement extends Element {
  get className(): SVGAnimatedString {
    return partOf(this, 'className', () => new SVGAnimatedString(this, 'class'));
  }
}

/** An SVG element that points to a URL. https://svgwg.org/svg2-draft/types.html#InterfaceSVGURIReference */
export class SVGLinkingElement extends SVGElement {
  get href(): SVGAnimatedString {
    return partOf(this, 'href', () => new SVGAnimatedString(this, 'href'));
  }
}

/** Nothing is animated here. https://svgwg.org/svg2-draft/types.html#InterfaceSVGAnimatedString */
export class SVGAnimatedString {
  readonly #element: Element;
  readonly #name: string;

  constructor(element: Element, name: string) {
    this.#element = element;
    this.#name = name;
  }

  /** `href` has an older spelling. */
  get #attribute(): tree.Attribute | undefined {
    const inNamespace = (namespace: string | null) =>
      findByNamespace(this.#element, namespace, this.#name);
    return inNamespace(null) ?? (this.#name === 'href' ? inNamespace(NAMESPACES.xlink) : undefined);
  }

  get baseVal(): string {
    return valueOrNull(this.#attribute) ?? '';
  }

  set baseVal(value: string) {
    const attribute = this.#attribute;
    if (attribute) changeAttribute(this.#element, attribute, `${value}`);
    else write(this.#element, this.#name, `${value}`);
  }

  get animVal(): string {
    return this.baseVal;
  }
}

/** https://w3c.github.io/mathml-core/#dom-and-javascript */
export class MathMLElement extends Element {}

reflect(Element, OF_ELEMENTS);
reflect(HTMLElement, OF_HTML_ELEMENTS);
for (const each of [HTMLElement, SVGElement, MathMLElement]) include(each, HTMLOrSVGElement);

/** https://html.spec.whatwg.org/#rendered-text-fragment */
function linesOf(text: string, near: View): View {
  const fragment = homeOf(near).newFragment();
  for (const [index, line] of text.split(/\r\n|[\n\r]/).entries()) {
    if (index > 0) preInsert([newHtmlElement('br', near)], fragment, null);
    if (line !== '') preInsert([newText(line, near)], fragment, null);
  }
  return fragment;
}
