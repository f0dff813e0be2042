// The properties in a `style` attribute that bear on text.
import { attribute, type Element } from '@x/html-core/nodes';
import { declarationsIn, wordsOf } from '../css/declarations.js';
import type { Box, Display, Layout, Transform, Whitespace } from './types.js';

/** A value of `display`. */
export type Shape = readonly [display: Display | 'none', layout: Layout];

/** What an attribute sets. A property that is undefined is left to the browser's own style sheet. */
export interface InlineStyle {
  shape?: Shape | 'inherit';
  visibility?: Box['visibility'] | 'inherit';
  whitespace?: Whitespace | 'inherit';
  transform?: Transform | 'inherit';
  floats?: boolean;
  isPositioned?: boolean;
  hidesContent?: boolean;
}

/** A property: what it sets, and to what for each valid value. */
type Property = {
  [Key in keyof InlineStyle]-?: readonly [Key, (value: string) => InlineStyle[Key]];
}[keyof InlineStyle];

/** Long attributes that have been read, each with the text that it had then. */
export type LongStyles = WeakMap<Element, { text: string; style: InlineStyle }>;

const LONG = 256;

/** The style of an element that has none. */
export const NO_STYLE: InlineStyle = /* @__PURE__ */ emptyStyle();

/** Most attributes hold only colours and sizes, and this passes over those without parsing them. */
const MAY_MATTER = /display|visibility|white-space|text-transform|float|position|\\/i;
const MAY_BE_INHERITED = /white-space|text-transform|\\/i;

/** These undo an earlier declaration. So does a variable, since a style sheet would define it. */
const REVERTS = /^revert(?:-layer)?$|\bvar\(/;

const PROPERTIES = /* @__PURE__ */ new Map<string, Property>([
  ['display', ['shape', shape]],
  ['visibility', ['visibility', visibility]],
  ['white-space', ['whitespace', whitespace]],
  ['white-space-collapse', ['whitespace', whitespaceCollapse]],
  ['text-transform', ['transform', transform]],
  ['float', ['floats', (value) => flag(value, /^(?:left|right|inline-(?:start|end))$/, /^none$/)]],
  [
    'position',
    [
      'isPositioned',
      (value) => flag(value, /^(?:absolute|fixed)$/, /^(?:static|relative|sticky)$/),
    ],
  ],
  [
    'content-visibility',
    ['hidesContent', (value) => flag(value, /^hidden$/, /^(?:visible|auto)$/)],
  ],
]);

/** False for an attribute that surely sets none of these properties. */
export function mayMatter(text: string): boolean {
  return MAY_MATTER.test(text);
}

/** `known` keeps the answers, since a page repeats a few styles many times. */
export function inlineStyleOf(element: Element, known?: Map<string, InlineStyle>): InlineStyle {
  const text = attribute(element, 'style');
  if (text === null) return NO_STYLE;
  const style = known?.get(text) ?? readStyle(text);
  known?.set(text, style);
  return style;
}

/** The same for an ancestor, of which only what text inherits is wanted. */
export function inheritedStyleOf(element: Element, longStyles?: LongStyles): InlineStyle {
  const text = attribute(element, 'style');
  if (text === null) return NO_STYLE;
  if (!longStyles || text.length < LONG) {
    return MAY_BE_INHERITED.test(text) ? readStyle(text) : NO_STYLE;
  }
  const known = longStyles.get(element);
  if (known?.text === text) return known.style;
  const style = readStyle(text);
  longStyles.set(element, { text, style });
  return style;
}

/** The last valid declaration of a property wins, unless an earlier one alone is `!important`. */
function readStyle(text: string): InlineStyle {
  if (!mayMatter(text)) return NO_STYLE;
  const normal: Record<string, unknown> = {};
  const important: Record<string, unknown> = {};
  for (const { property, value, isImportant } of declarationsIn(text, PROPERTIES)) {
    const [key, read] = PROPERTIES.get(property) as Property;
    const words = wordsOf(value);
    const meaning = read(words);
    if (meaning === undefined && !REVERTS.test(words)) continue;
    (isImportant ? important : normal)[key] = meaning;
  }
  return Object.assign(emptyStyle(), normal, important);
}

/** With every field, so that all styles have one shape, which V8 reads faster. */
function emptyStyle(): InlineStyle {
  return {
    shape: undefined,
    visibility: undefined,
    whitespace: undefined,
    transform: undefined,
    floats: undefined,
    isPositioned: undefined,
    hidesContent: undefined,
  };
}

/** The keywords that every inherited property takes. */
function inherited<T>(value: string, initial: T): T | 'inherit' | undefined {
  if (value === 'inherit' || value === 'unset') return 'inherit';
  return value === 'initial' ? initial : undefined;
}

function flag(value: string, on: RegExp, off: RegExp): boolean | undefined {
  if (on.test(value)) return true;
  return off.test(value) || inherited(value, 'off') ? false : undefined;
}

function visibility(value: string): InlineStyle['visibility'] {
  if (value === 'visible' || value === 'hidden' || value === 'collapse') return value;
  return inherited(value, 'visible');
}

function transform(value: string): InlineStyle['transform'] {
  if (value === 'uppercase' || value === 'lowercase' || value === 'capitalize') return value;
  return value === 'none' || value === 'math-auto' ? value : inherited(value, 'none');
}

/** https://drafts.csswg.org/css-text-4/#white-space-property */
function whitespace(value: string): InlineStyle['whitespace'] {
  if (value === 'pre' || value === 'pre-wrap') return 'preserve';
  if (value === 'pre-line') return 'preserve-breaks';
  if (value === 'normal' || value === 'wrap' || value === 'nowrap') return 'collapse';
  const collapse = value.replace(/^(?:no)?wrap | (?:no)?wrap$/, '');
  return collapse !== value && inherited(collapse, 'any')
    ? undefined
    : whitespaceCollapse(collapse);
}

function whitespaceCollapse(value: string): InlineStyle['whitespace'] {
  if (value === 'collapse' || value === 'preserve' || value === 'preserve-breaks') return value;
  return value === 'break-spaces' ? 'preserve' : inherited(value, 'collapse');
}

/** The values of `display` that stand alone. */
const SHAPES = /* @__PURE__ */ new Map<string, Shape>([
  ['none', ['none', 'flow']],
  ['contents', ['contents', 'flow']],
  ['initial', ['inline', 'flow']],
  ['unset', ['inline', 'flow']],
  ['ruby-text', ['inline', 'flow']],
  ['inline-block', ['inline-block', 'flow']],
  ['inline-table', ['inline-block', 'table']],
  ['inline-flex', ['inline-block', 'items']],
  ['inline-grid', ['inline-block', 'items']],
  ['-webkit-inline-box', ['inline-block', 'flow']],
  ['-webkit-inline-flex', ['inline-block', 'items']],
  ['-webkit-box', ['block', 'flow']],
  ['-webkit-flex', ['block', 'items']],
  ['table-caption', ['caption', 'flow']],
  ['table-column', ['column', 'table']],
  ['table-column-group', ['column', 'table']],
  ['table-header-group', ['row-group', 'table']],
  ['table-row-group', ['row-group', 'table']],
  ['table-footer-group', ['row-group', 'table']],
  ['table-row', ['row', 'table']],
  ['table-cell', ['cell', 'flow']],
]);

/** https://drafts.csswg.org/css-display/#the-display-properties */
function shape(value: string): InlineStyle['shape'] {
  if (value === 'inherit') return value;
  if (SHAPES.has(value)) return SHAPES.get(value);
  const words = value.split(' ', 4);
  const outer = words.find((word) => word === 'block' || word === 'inline');
  const inner = words.find((word) => /^(?:flow|flow-root|table|flex|grid|ruby|math)$/.test(word));
  const item = words.find((word) => word === 'list-item');
  if ([outer, inner, item].filter(Boolean).length !== words.length) return undefined;
  if (item && inner && !inner.startsWith('flow')) return undefined;
  const isText = inner === 'ruby' || inner === 'math';
  const layout =
    inner === 'flex' || inner === 'grid' ? 'items' : inner === 'table' ? inner : 'flow';
  if (outer ? outer === 'block' : !isText) return ['block', layout];
  return [isText || !inner || inner === 'flow' ? 'inline' : 'inline-block', layout];
}
