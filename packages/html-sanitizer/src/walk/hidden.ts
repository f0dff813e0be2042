// What a reader did not see must not show because the attribute that hid it goes.
import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute, parentElement } from '@x/html-core/nodes';
import { formulaOf } from '@x/html-style/constructs';
import { hidingOf, type KnownStyles } from '@x/html-style/screen';
import { Action, type Rule, type Rules } from '../policy/rules.js';
import type { AttributeFilter } from './attributes.js';

/** They draw something besides their text. */
const DRAWN = /* @__PURE__ */ words('audio hr iframe img input math svg video');

/** Whether its attributes could hide it or change its look. One pass over them rules out nearly every element. */
export function mayChangeLook({ attributes, tagName }: Element): boolean {
  for (const { name } of attributes) {
    // The parser interns these names, so comparing is faster than a look-up in a set.
    if (name === 'style' || name === 'hidden' || name === 'aria-hidden') return true;
    if (name === 'popover' || name === 'display' || name === 'visibility') return true;
  }
  return tagName === 'dialog';
}

/** Follows what is hidden in the source, and would not be in the result. */
export class Hidden {
  /** Whether the text at this point is. */
  isInvisible = false;
  /** The open elements that changed that. */
  private readonly switches: Element[] = [];
  /** A table hides the same thing in every row. A short comment is faster without the map. */
  private styles: KnownStyles | undefined;
  private formulas: Map<Element, Element | null> | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly attributes: AttributeFilter,
  ) {}

  /** Returns whether the element has to go, with its content. */
  enter(element: Element, rule: Rule, action: Action): boolean {
    if (this.isDrawingOfFormula(element, rule)) return true;
    const hiding = hidingOf(element, this.styles);
    if (hiding !== null) this.styles ??= new Map();
    const isLost = hiding !== null && hiding !== this.hidingInResult(element, rule, action);
    if (isLost && hiding === 'gone') return true;
    if (hiding === 'visible' ? this.isInvisible : isLost && !this.isInvisible) {
      this.isInvisible = !this.isInvisible;
      this.switches.push(element);
    }
    return this.isInvisible && DRAWN.has(element.tagName);
  }

  leave(element: Element): void {
    const { switches } = this;
    if (switches.length === 0 || switches.at(-1) !== element) return;
    switches.pop();
    this.isInvisible = !this.isInvisible;
  }

  private hidingInResult(element: Element, rule: Rule, action: Action) {
    if (action !== Action.Keep) return null;
    return hidingOf({ ...element, attributes: this.attributes.preview(element, rule) });
  }

  /**
   * KaTeX and MathJax write a formula twice, and a class hides the MathML. Without their classes
   * both would show, and the drawing would be nonsense.
   */
  private isDrawingOfFormula(element: Element, { attributes, classes }: Rule): boolean {
    const parent = parentElement(element);
    if (!parent || !this.rules.keepsFormulas || attribute(element, 'aria-hidden') !== 'true') {
      return false;
    }
    if (classes === undefined && (attributes?.has('class') ?? true)) return false;
    this.formulas ??= new Map();
    if (!this.formulas.has(parent)) this.formulas.set(parent, holderOfMathIn(parent));
    return (this.formulas.get(parent) ?? element) !== element;
  }
}

/** The child of a formula's wrapper that holds its MathML, if that will show. */
function holderOfMathIn(wrapper: Element): Element | null {
  const math = formulaOf(wrapper)?.math;
  const holder = math && parentElement(math);
  return holder?.parent === wrapper && hidingOf(holder) === null ? holder : null;
}
