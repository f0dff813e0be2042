// Word processors say in `style` what is bold or raised, and even undo a `<b>` there. Where the
// style goes, tags have to say it.
import type { Element } from '@x/html-ast';
import { attribute, isElement, parentElement } from '@x/html-core/nodes';
import { emphasisIn } from '@x/html-style/constructs';
import { Mark } from '../policy/marks.js';
import { Action, type Rule, type Rules } from '../policy/rules.js';

/** The marks that a style switches on and off. */
interface Switches {
  on: Mark;
  off: Mark;
}

/** What holds inside an element. */
interface State {
  element: Element | null;
  outer: State | null;
  /** What the reader saw there through a style or a tag that goes. */
  wanted: Mark;
  /** What the tags that stay show there. */
  shown: Mark;
}

const NO_SWITCHES: Switches = { on: Mark.None, off: Mark.None };

/** Follows which marks the text of the result would lack. */
export class Emphasis {
  private state: State = { element: null, outer: null, wanted: Mark.None, shown: Mark.None };
  /** A pasted text has the same few styles over and over. */
  private styles: Map<string, Switches> | undefined;
  /** The marks that are switched off inside each element, for those that have been searched. */
  private undone: Map<Element, Mark> | undefined;
  /** The outermost open element that has been searched. */
  private searched: Element | null = null;

  constructor(private readonly rules: Rules) {}

  get missing(): Mark {
    return this.state.wanted & ~this.state.shown;
  }

  /** Returns whether the element's tags have to go, since not all of its text looked as they say. */
  enter(element: Element, rule: Rule, action: Action): boolean {
    const { on, off } = this.switchesOf(element);
    if (rule.shows === Mark.None && on === Mark.None && off === Mark.None) return false;
    const { state, rules } = this;
    const isKept = action === Action.Keep;
    const undoable = isKept ? rule.isOnly & Mark.Inherited & rules.writtenMarks : Mark.None;
    const isUndone = undoable !== Mark.None && (this.undoneIn(element) & undoable) !== Mark.None;
    let wanted = isUndone ? state.wanted | undoable : state.wanted;
    // A block is not raised by `vertical-align`.
    const raised = rule.shape.gap === '' ? Mark.None : Mark.Super | Mark.Sub;
    if (!keepsStyle(rule, rules)) wanted |= on & ~raised;
    this.state = {
      element,
      outer: state,
      wanted: wanted & ~off & rules.writtenMarks,
      shown: isKept && !isUndone ? state.shown | rule.shows : state.shown,
    };
    return isUndone;
  }

  leave(element: Element): void {
    if (element === this.state.element) this.state = this.state.outer as State;
    if (element === this.searched) this.searched = null;
  }

  private undoneIn(element: Element): Mark {
    if (this.searched === null) this.search(element);
    return this.undone?.get(element) ?? Mark.None;
  }

  private search(root: Element): void {
    this.searched = root;
    const pending = [root];
    for (let element = pending.pop(); element; element = pending.pop()) {
      for (const child of element.children) if (isElement(child)) pending.push(child);
      const { off } = this.switchesOf(element);
      if (off === Mark.None || keepsStyle(this.rules.for(element), this.rules)) continue;
      this.undone ??= new Map();
      for (let at: Element | null = element; at; at = at === root ? null : parentElement(at)) {
        const known = this.undone.get(at) ?? Mark.None;
        if ((known & off) === off) break;
        this.undone.set(at, known | off);
      }
    }
  }

  private switchesOf(element: Element): Switches {
    const style = attribute(element, 'style');
    if (style === null) return NO_SWITCHES;
    const known = this.styles?.get(style);
    if (known) return known;
    const switches = switchesIn(style);
    if (switches.on === Mark.None && switches.off === Mark.None) return NO_SWITCHES;
    this.styles = (this.styles ?? new Map<string, Switches>()).set(style, switches);
    return switches;
  }
}

function switchesIn(style: string): Switches {
  const { bold, italic, struck, script } = emphasisIn(style);
  const markIf = (condition: boolean | undefined, mark: Mark) => (condition ? mark : Mark.None);
  return {
    on:
      markIf(bold, Mark.Bold) |
      markIf(italic, Mark.Italic) |
      markIf(struck, Mark.Struck) |
      markIf(script === 'super', Mark.Super) |
      markIf(script === 'sub', Mark.Sub),
    off: markIf(bold === false, Mark.Bold) | markIf(italic === false, Mark.Italic),
  };
}

/** Whether the element's style stays whole, and so speaks for itself. */
function keepsStyle({ action, attributes, removeAttributes }: Rule, { settings }: Rules): boolean {
  if (action !== Action.Keep || settings.styles || removeAttributes?.has('style')) return false;
  return attributes?.has('style') === true;
}
