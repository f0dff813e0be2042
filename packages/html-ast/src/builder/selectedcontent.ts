// The parser fills each `<selectedcontent>` with a copy of its select's selected option.
// https://html.spec.whatwg.org/#the-selectedcontent-element

import type { Element, ParentNode } from '@x/html-core/nodes';
import { attribute, hasAttribute, isHtml } from '@x/html-core/nodes';
import { nonNegativeInteger } from '@x/html-core/numbers';
import { ownLength } from '../output/serialize.js';
import { attach, detachChildren } from '../tree/attach.js';
import { cloneChild } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import type { OpenElement } from './open-elements.js';

interface Select {
  /** With a display size of 1, the first option that is not disabled is selected by default. */
  picksFirst: boolean;
  selected: Element | null;
  /** Its active `<selectedcontent>` elements. */
  displays: Element[];
}

/** What the ancestors of a node say about it. */
const enum Within {
  Nothing = 0,
  Document = 1 << 0,
  Select = 1 << 1,
  Optgroup = 1 << 2,
  DisabledOptgroup = 1 << 3,
  /** An option here does not belong to the select. */
  NoOptions = 1 << 4,
  /** A selectedcontent here is inactive. */
  NoDisplays = 1 << 5,
}

interface Surroundings {
  /** The nearest select, unless it has `multiple`. */
  select: Select | null;
  within: Within;
}

/** Follows selects and their options, and fills their `<selectedcontent>` elements. */
export class SelectedContent {
  /** For each parent asked about, so that no chain of ancestors is walked twice. */
  private readonly surroundings = new Map<ParentNode, Surroundings>();
  private readonly selects = new Map<Element, Select>();

  constructor(private readonly b: Builder) {}

  optionInserted(option: Element): void {
    const { select, within } = this.inside(option.parent);
    if (select === null || within & Within.NoOptions) return;
    const isDefault = select.picksFirst && select.selected === null && !isDisabled(option, within);
    if (isDefault || hasAttribute(option, 'selected')) select.selected = option;
  }

  optionClosed(option: Element): void {
    const { select } = this.inside(option.parent);
    if (select?.selected !== option) return;
    this.fill(select.displays, option);
  }

  displayInserted(display: Element): void {
    const { select, within } = this.inside(display.parent);
    if (select === null || within & Within.NoDisplays) return;
    select.displays.push(display);
    if (select.selected !== null && within & Within.Document) this.fill([display], select.selected);
  }

  /** The adoption agency has moved `block`, perhaps out of an option or optgroup. */
  moved(block: OpenElement): void {
    for (let open: OpenElement | null = block; open !== null; open = open.above) {
      const before = this.surroundings.get(open.element);
      this.surroundings.delete(open.element);
      if (before === undefined || before.within === this.inside(open.element).within) return;
    }
  }

  /** The surroundings of the children of `parent`. */
  private inside(parent: ParentNode | null): Surroundings {
    const unknown: ParentNode[] = [];
    let node = parent;
    for (; node !== null && !this.surroundings.has(node); node = this.parentOf(node)) {
      unknown.push(node);
    }
    let result = (node && this.surroundings.get(node)) ?? { select: null, within: Within.Nothing };
    for (const ancestor of unknown.reverse()) {
      result = this.enter(ancestor, result);
      this.surroundings.set(ancestor, result);
    }
    return result;
  }

  private parentOf(node: ParentNode): ParentNode | null {
    return node.parent ?? this.b.patches?.destinationOf(node) ?? null;
  }

  private enter(node: ParentNode, outer: Surroundings): Surroundings {
    const { select, within } = outer;
    if (node.type === 'document') return { select, within: Within.Document };
    if (node.type === 'fragment' || node.namespace !== 'html') return outer;
    switch (node.tagName) {
      case 'select': {
        const nested = within & Within.Select ? Within.NoDisplays : Within.Nothing;
        const kept = within & (Within.Document | Within.NoDisplays);
        return { select: this.selectOf(node), within: Within.Select | kept | nested };
      }
      case 'optgroup': {
        const nested = within & Within.Optgroup ? Within.NoOptions : Within.Nothing;
        const disabled = hasAttribute(node, 'disabled') ? Within.DisabledOptgroup : Within.Nothing;
        return { select, within: within | Within.Optgroup | nested | disabled };
      }
      case 'option':
        return { select, within: within | Within.NoOptions | Within.NoDisplays };
      case 'datalist':
        return { select, within: within | Within.NoOptions };
      case 'selectedcontent':
        return { select, within: within | Within.NoDisplays };
      default:
        return outer;
    }
  }

  private selectOf(element: Element): Select | null {
    if (hasAttribute(element, 'multiple')) return null;
    const size = nonNegativeInteger(attribute(element, 'size')) ?? 1;
    const select = this.selects.get(element) ?? {
      picksFirst: size <= 1,
      selected: null,
      displays: [],
    };
    this.selects.set(element, select);
    return select;
  }

  /** Pays for all the copies first, so that too many are refused before any is made. */
  private fill(displays: Element[], option: Element): void {
    if (displays.length === 0) return;
    const { b } = this;
    // Even an empty option costs something, or many of them times many displays would be free.
    let length = 1;
    const parents: ParentNode[] = [option];
    for (const parent of parents) {
      b.patches?.settle(parent);
      for (const child of parent.children) {
        length += ownLength(child);
        if (child.type === 'element') parents.push(child.content ?? child);
      }
    }
    b.budget.spendCloned(length * displays.length, b.open.offset);
    for (const display of displays) this.copyChildren(option, display);
  }

  /** Replaces the children of `display` by deep copies of the option's. */
  private copyChildren(option: Element, display: Element): void {
    const { b } = this;
    b.patches?.settle(display);
    detachChildren(display);

    const pending: [ParentNode, ParentNode][] = [[option, display]];
    for (const [from, to] of pending) {
      for (const child of from.children) {
        b.budget.spendNode();
        if (child.type === 'element') b.budget.spendAttributes(child.attributes.length);
        const copy = cloneChild(child);
        attach(to, copy);
        if (copy.type === 'processingInstruction') b.patches?.markers.add(copy, false);
        if (child.type !== 'element' || copy.type !== 'element') continue;
        if (isHtml(copy, 'template')) copy.content = b.createTemplateContents(copy);
        pending.push([child.content ?? child, copy.content ?? copy]);
      }
    }
  }
}

function isDisabled(option: Element, within: Within): boolean {
  return hasAttribute(option, 'disabled') || (within & Within.DisabledOptgroup) !== 0;
}
