// Whether an element can be written where the output has got to, and be read as that by every parser.
import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import type { Shape } from '../output/shapes.js';
import type { Context } from './context.js';

/** The tags that an older parser acts on inside `<select>`: most of them end it. */
const HEEDED_IN_SELECT = /* @__PURE__ */ words(
  'caption input keygen script select table tbody td template textarea tfoot th thead tr',
);

/** Follows the elements of the output that change how the tags inside them are read. */
export class Placement {
  /** Whether the output has a `<noscript>`, and so reads differently without scripting. */
  hasNoscript = false;
  /** The outermost of each kind that is open in the output. */
  private noscript: Element | null = null;
  private select: Element | null = null;
  private foreign: Element | null = null;

  constructor(private readonly context: Context) {}

  open(element: Element): void {
    if (element.namespace !== 'html') {
      this.foreign ??= element;
    } else if (element.tagName === 'select') {
      this.select ??= element;
    } else if (element.tagName === 'noscript') {
      this.noscript = element;
      this.hasNoscript = true;
    }
  }

  close(element: Element): void {
    if (element === this.noscript) this.noscript = null;
    if (element === this.select) this.select = null;
    if (element === this.foreign) this.foreign = null;
  }

  /** Whether its tags would change how the markup after them is read. */
  breaksStructure({ namespace, tagName }: Element): boolean {
    if (namespace !== 'html') return false;
    // Nothing ends a `<plaintext>`, and the first end tag would end two `<noscript>`s.
    if (tagName === 'plaintext' || (tagName === 'noscript' && this.noscript !== null)) return true;
    // In a page, all that followed would be HTML, though it was judged as foreign.
    return this.context.refusesHtml && this.foreign === null;
  }

  /**
   * Older parsers ignore most tags inside a `<select>`, `<svg>` and `<math>` among them. They would
   * find tags in raw text, and take a foreign `<textarea>` for that of HTML.
   */
  isDisputed(element: Element, shape: Shape): boolean {
    const { context } = this;
    const isInSelect = this.select !== null || context.isInSelect;
    const isInForeign = this.foreign !== null || context.isForeign;
    if (isInSelect && isInForeign && HEEDED_IN_SELECT.has(element.tagName)) return true;
    return (isInSelect || isInForeign) && shape.isRawText && ownText(element).includes('<');
  }
}

/** https://dom.spec.whatwg.org/#concept-child-text-content */
export function ownText({ children }: Element): string {
  return children.map((child) => (child.type === 'text' ? child.text : '')).join('');
}
