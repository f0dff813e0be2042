// Where content departs from what a browser shows before any style sheet or script has run.
import type { Document, Element, Fragment } from '@x/html-ast';
import { boxWith, isUnstyled, Screen, type Box as View } from '@x/html-style/screen';

export type { View };

/** A page that shows less text than this may be waiting for a script to show the rest. */
export const NEARLY_BLANK = 500;

/** The names of a part that a click opens. */
const PANEL = /accordion|collaps|faq|answer|spoiler|toggle|\btabs?(?:\b|_)|tabpanel|^region$/i;

export class Visibility {
  private readonly screen: Screen;
  private readonly everything: Screen;
  private readonly unfoldAll: boolean;
  readonly root: View;
  /** Stands for the view of every element that `isPlain`. */
  readonly plain: View;

  constructor(root: Document | Fragment, unfoldAll: boolean) {
    this.screen = new Screen(root, { openDetails: true });
    this.everything = new Screen(root, { includeHidden: true });
    this.unfoldAll = unfoldAll;
    this.root = this.screen.rootBox(root);
    this.plain = Object.assign(boxWith(this.root, []), { display: 'inline' });
  }

  /** How an element is shown, or null if it is not. */
  shown(element: Element, outer: View): View | null {
    const view = this.screen.boxOf(element, outer);
    const isVisible = view && view.visibility === outer.visibility;
    return view && (isVisible || !this.unfolds(element)) ? view : null;
  }

  /** How an element that is not shown would be, if it is only waiting to be opened. */
  folded(element: Element, outer: View, isPointedTo = false): View | null {
    const opens = (isPointedTo || this.unfolds(element)) && this.everything.boxOf(element, outer);
    return opens ? this.screen.revealedBox(element, outer) : null;
  }

  private unfolds({ attributes }: Element): boolean {
    if (this.unfoldAll) return true;
    return attributes.some(({ name, value }) => {
      if (name === 'hidden') return value === 'until-found';
      return (name === 'class' || name === 'id' || name === 'role') && PANEL.test(value);
    });
  }
}

/** Whether an ordinary element is shown as its tag says. Asking the screen takes several times as long. */
export function isPlain(element: Element, outer: View): boolean {
  return outer.layout !== 'items' && outer.visibility === 'visible' && isUnstyled(element);
}
