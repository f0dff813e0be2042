// What is on the screen: which nodes a browser shows, and in what boxes, going by its own style
// sheet and the page's `style` attributes. The parts of a streamed page are in their places.
import { words } from '@x/html-core/ascii';
import {
  attribute,
  type ChildNode,
  childNamed,
  type Element,
  hasAttribute,
  htmlName,
  isElement,
  keyword,
  type Node,
  parentElement,
} from '@x/html-core/nodes';
import { labelOf, optionsIn } from '@x/html-core/select-options';
import { assignSlots, shadowTemplateOf } from '@x/html-core/shadow';
import { isPlaceholder, Stream } from '../constructs/streamed.js';
import * as defaults from './default-styles.js';
import { foreignChildren, foreignDisplay } from './foreign.js';
import {
  type InlineStyle,
  inheritedStyleOf,
  inlineStyleOf,
  type LongStyles,
} from './inline-style.js';
import { holdsTemplate, isOrdinarilyUnseen, ordinaryBox } from './short-cut.js';
import type { Box, Display, Layout, TextStyle } from './types.js';

export interface ScreenOptions {
  /** Show the bodies of closed `<details>`. */
  openDetails?: boolean;
  /** Show those, and whatever else is hidden. Scripts, styles and the like are still not content. */
  includeHidden?: boolean;
  /** For a caller that reads many nodes of a page, one screen each. It may outlive changes. */
  longStyles?: LongStyles;
}

/** A picture or a control is drawn in place of their children. */
const REPLACED = /* @__PURE__ */ words(
  'audio embed frame iframe img input meter progress textarea video',
);

/** Where other elements would be inline, these are one box in the line. */
const ATOMIC = /* @__PURE__ */ words('button marquee select');

const REMEMBER_EVERY = 32;

const PLAIN: TextStyle = { whitespace: 'collapse', transform: 'none' };

/**
 * One reading of a tree, which must not change meanwhile. Start with `rootBox(node)`, and pass each
 * element among a box's `children` to `boxOf`.
 */
export class Screen {
  private readonly scripting: boolean;
  private readonly quirks: boolean;
  private readonly includeHidden: boolean;
  private readonly openDetails: boolean;
  private readonly longStyles: LongStyles | undefined;
  /** What fills the slots of the shadow roots met so far. */
  private readonly slotted = new Map<Element, ChildNode[]>();
  private readonly ancestorStyles = new Map<Element, TextStyle>();
  private readonly styles = new Map<string, InlineStyle>();
  private readonly node: Node;
  private stream: Stream | undefined;

  /** `node` is any node of the tree. */
  constructor(node: Node, options: ScreenOptions = {}) {
    const { includeHidden = false, openDetails = false, longStyles } = options;
    this.node = node;
    let root = node;
    while (root.parent) root = root.parent;
    this.scripting = 'scripting' in root && root.scripting;
    this.quirks = root.type === 'document' && root.mode === 'quirks';
    this.includeHidden = includeHidden;
    this.openDetails = openDetails || includeHidden;
    this.longStyles = longStyles;
  }

  /** The box of a node that was asked for, which is shown even if it or an ancestor is hidden. */
  rootBox(node: Node): Box {
    const { whitespace, transform } = this.styleAround(node);
    const around: Box = {
      element: null,
      display: 'block',
      layout: 'flow',
      visibility: 'visible',
      whitespace,
      transform,
      children: 'children' in node ? this.streamed(node.children) : [node],
    };
    return (node.type === 'element' && this.layOut(node, around, true)) || around;
  }

  /** The box of an element among the children of `outer`, or null if nothing in it is shown. */
  boxOf(element: Element, outer: Box): Box | null {
    const box = ordinaryBox(element, outer);
    return box ?? (isOrdinarilyUnseen(element) ? null : this.layOut(element, outer, false));
  }

  /** The box that an element has once a click has shown it. */
  revealedBox(element: Element, outer: Box): Box {
    return this.layOut(element, outer, true) as Box;
  }

  private layOut(element: Element, outer: Box, isRoot: boolean): Box | null {
    if (!isRoot && this.stream?.hasMoved(element)) return null;
    const name = htmlName(element);
    const style = inlineStyleOf(element, this.styles);
    // Pages hide these two until a script has run.
    const isForced = isRoot || this.includeHidden || name === 'html' || name === 'body';
    if (!isForced && isHidden(element, style)) return null;
    let display = name ? defaults.defaultDisplay(element) : foreignDisplay(element);
    let layout = defaultLayout(element, display);
    const shape =
      style.shape === 'inherit' ? ([outer.display, outer.layout] as const) : style.shape;
    if (shape && shape[0] !== 'none' && takesDisplay(element)) [display, layout] = shape;
    if (display !== 'none') display = this.adjust(display, element, style, outer);
    if (display === 'none' || (name && defaults.isNeverShown(element, this.scripting))) {
      if (!isRoot) return null;
      display = 'block';
    }
    const isEmptied = !isForced && layout !== 'table' && hidesContent(element, style, display);
    const visibility = isForced ? 'visible' : visibilityOf(element, style, outer);
    const { whitespace, transform } = this.textStyle(element, style, outer);
    return {
      element,
      display,
      layout: display === 'contents' ? outer.layout : layout,
      // Nothing tells of a box whose content is hidden, not even a line break.
      visibility: isEmptied ? 'hidden' : visibility,
      whitespace,
      transform,
      children: isEmptied ? [] : this.childrenOf(element, display),
    };
  }

  /** What becomes of a display, given the kind of element and where it is. */
  private adjust(display: Display, element: Element, style: InlineStyle, outer: Box) {
    const name = htmlName(element);
    const isReplaced = this.isReplaced(name) || element.namespace !== 'html';
    if (name === 'br' || name === 'wbr') {
      if (display === 'contents') return 'none';
      return name === 'br' ? 'break' : 'word-break';
    }
    if (!name && !takesDisplay(element)) return display;
    if (display === 'contents')
      return isReplaced || name === 'select' || name === 'option' ? 'none' : display;
    if (style.isPositioned ?? defaults.isPositionedByDefault(element)) return 'float';
    if (outer.layout === 'items') return 'block';
    if (style.floats ?? defaults.floatsByDefault(element)) return 'float';
    if (display === 'block' || name === 'legend' || name === 'option') return 'block';
    if (name === 'fieldset') return display.startsWith('inline') ? 'inline-block' : 'block';
    if (isReplaced || ATOMIC.has(name)) return 'inline-block';
    return name === 'q' && display === 'inline' ? 'quoted' : display;
  }

  private isReplaced(name: string): boolean {
    return REPLACED.has(name) || (name === 'canvas' && this.scripting);
  }

  private childrenOf(element: Element, display: Display): readonly ChildNode[] {
    const { tagName, children } = element;
    if (element.namespace !== 'html') return foreignChildren(element);
    if (this.isReplaced(tagName)) return [];
    if (display === 'column') return children.filter((child) => htmlName(child) === 'col');
    switch (tagName) {
      case 'frameset':
        return children.filter(isElement);
      case 'option':
        return labelOf(element);
      case 'select':
        return optionsIn(element);
      case 'slot':
        return this.slotted.get(element) ?? children;
      case 'details': {
        if (this.openDetails || hasAttribute(element, 'open')) return this.streamed(children);
        const summary = childNamed(element, 'summary');
        return summary ? [summary] : [];
      }
      default: {
        if (!holdsTemplate(element)) return children;
        const template = shadowTemplateOf(element);
        return template ? this.shadowChildren(element, template) : this.streamed(children);
      }
    }
  }

  private streamed(children: readonly ChildNode[]): readonly ChildNode[] {
    if (!children.some(isPlaceholder)) return children;
    this.stream ??= new Stream(this.node);
    return this.stream.fill(children);
  }

  private shadowChildren(host: Element, template: Element): ChildNode[] {
    const assigned = assignSlots(host, template);
    for (const [slot, nodes] of assigned) if (slot) this.slotted.set(slot, nodes);
    const unslotted = (this.includeHidden && assigned.get(null)) || [];
    return (template.content?.children ?? []).concat(unslotted);
  }

  private textStyle(element: Element, style: InlineStyle, outer: TextStyle): TextStyle {
    // An option's label is drawn by the browser, without the page's styles.
    if (htmlName(element) === 'option') return PLAIN;
    const whitespace = style.whitespace ?? defaults.defaultWhitespace(element, this.quirks);
    const transform = style.transform ?? defaults.defaultTransform(element);
    if (whitespace === 'inherit' && transform === 'inherit') return outer;
    return {
      whitespace: whitespace === 'inherit' ? outer.whitespace : whitespace,
      transform: transform === 'inherit' ? outer.transform : transform,
    };
  }

  /** What a node inherits. Some ancestors are remembered, so that the next climb is short. */
  private styleAround(node: Node): TextStyle {
    const unknown: Element[] = [];
    let at = parentElement(node);
    for (; at && !this.ancestorStyles.has(at); at = parentElement(at)) unknown.push(at);
    let style = (at && this.ancestorStyles.get(at)) ?? PLAIN;
    for (let ancestor = unknown.pop(); ancestor; ancestor = unknown.pop()) {
      style = this.textStyle(ancestor, inheritedStyleOf(ancestor, this.longStyles), style);
      if (unknown.length % REMEMBER_EVERY === 1) this.ancestorStyles.set(ancestor, style);
    }
    return style;
  }
}

/** Whether an element's own attributes hide it. */
export function isHidden(element: Element, { shape }: InlineStyle): boolean {
  if (shape) return shape[0] === 'none';
  if (element.namespace === 'html') return defaults.isHiddenByDefault(element);
  return element.namespace === 'svg' && attribute(element, 'display') === 'none';
}

/** Inside a picture or a formula, `display` can hide an element but not change its box. */
function takesDisplay(element: Element): boolean {
  const { namespace, tagName } = element;
  if (namespace === 'html') return true;
  return tagName === namespace && parentElement(element)?.namespace !== namespace;
}

function defaultLayout({ tagName }: Element, display: Display | 'none'): Layout {
  const isTable = tagName === 'table' || tagName === 'mtable';
  return isTable || display === 'row-group' || display === 'row' ? 'table' : 'flow';
}

function visibilityOf(element: Element, style: InlineStyle, outer: Box): Box['visibility'] {
  const own = style.visibility ?? (element.namespace === 'svg' && keyword(element, 'visibility'));
  return own === 'visible' || own === 'hidden' || own === 'collapse' ? own : outer.visibility;
}

/** `content-visibility: hidden`, which only a block or a cell can have. */
function hidesContent(element: Element, style: InlineStyle, display: Display): boolean {
  if (!(style.hidesContent ?? keyword(element, 'hidden') === 'until-found')) return false;
  return ['block', 'float', 'inline-block', 'cell'].includes(display);
}
