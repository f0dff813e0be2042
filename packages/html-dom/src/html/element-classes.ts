// Makes a class for each row of the table of interfaces, and gives it what is more than reflection.
import type * as tree from '@x/html-ast';
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import { isCustomName } from '@x/html-core/shadow';
import { elementName } from '../algorithms/names.js';
import { type Interface, include } from '../mixins/include.js';
import { Element } from '../nodes/element.js';
import { Input, Output, TextArea } from './fields.js';
import { FieldSet, Form, FormAssociated, Label, Labelable, readThrough } from './form.js';
import { HTMLElement, MathMLElement, SVGElement, SVGLinkingElement } from './html-element.js';
import { Hyperlink } from './hyperlink.js';
import { reflect } from './reflect.js';
import { INTERFACES, OF_MEDIA, PLAIN_ELEMENTS } from './reflections.js';
import { DataList, Option, Select } from './select.js';
import { Table, TableCell, TableRow, TableSection } from './tables.js';
import { AnchorText, ChildText, Template } from './texts.js';

const MIXINS: Record<string, Interface[]> = {
  Anchor: [Hyperlink, AnchorText],
  Area: [Hyperlink],
  Button: [FormAssociated, Labelable],
  DataList: [DataList],
  FieldSet: [FormAssociated, FieldSet],
  Form: [Form],
  Input: [FormAssociated, Labelable, Input],
  Label: [Label],
  Meter: [Labelable],
  Object: [FormAssociated],
  Option: [Option],
  Output: [FormAssociated, Labelable, Output],
  Progress: [Labelable],
  Script: [ChildText],
  Select: [FormAssociated, Labelable, Select],
  Table: [Table],
  TableCell: [TableCell],
  TableRow: [TableRow],
  TableSection: [TableSection],
  Template: [Template],
  TextArea: [FormAssociated, Labelable, TextArea],
  Title: [ChildText],
};

const LINKING = words(
  `a feImage filter image linearGradient mpath pattern radialGradient script textPath use`,
);

class HTMLUnknownElement extends HTMLElement {}
class HTMLMediaElement extends HTMLElement {}
reflect(HTMLMediaElement, OF_MEDIA);

/** By the name of the interface. */
export const ELEMENT_CLASSES: Record<string, typeof Element> = {
  HTMLElement,
  HTMLMediaElement,
  HTMLUnknownElement,
  MathMLElement,
  SVGElement,
};

const byTagName = new Map(splitOnWhitespace(PLAIN_ELEMENTS).map((name) => [name, HTMLElement]));

for (const [name, [elements, reflections = {}]] of Object.entries(INTERFACES)) {
  const Base = name === 'Audio' || name === 'Video' ? HTMLMediaElement : HTMLElement;
  const Class = class extends Base {};
  reflect(Class, reflections);
  include(Class, ...(MIXINS[name] ?? []));
  if (name === 'Form') readThrough(Class, 'elements', true);
  if (name === 'Select') readThrough(Class, 'options', false);
  ELEMENT_CLASSES[`HTML${name}Element`] = Class;
  for (const element of splitOnWhitespace(elements)) byTagName.set(element, Class);
}

/** https://html.spec.whatwg.org/#elements-in-the-dom:element-interface */
export function classOf(element: tree.Element): typeof Element {
  const { namespace, tagName } = element;
  if (namespace === 'svg') return LINKING.has(tagName) ? SVGLinkingElement : SVGElement;
  if (namespace === 'math') {
    return elementName(element).namespace === NAMESPACES.math ? MathMLElement : Element;
  }
  return byTagName.get(tagName) ?? (isCustomName(tagName) ? HTMLElement : HTMLUnknownElement);
}
