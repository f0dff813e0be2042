// One pass over a tree, which writes what a policy keeps and leaves the tree as it is.
// https://html.spec.whatwg.org/#inner-sanitize-steps

import {
  type Comment,
  type Element,
  type Limits,
  type Node,
  type ProcessingInstruction,
  parseFragment,
  type Visitor,
  visit,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { isConditional } from '@x/html-core/comments';
import { isHtml } from '@x/html-core/nodes';
import type { Gap, Shape } from '../output/shapes.js';
import { Writer } from '../output/writer.js';
import { Action, type Rule, type Rules } from '../policy/rules.js';
import { AttributeFilter } from './attributes.js';
import type { Context } from './context.js';
import type { Changes, Removal } from './removals.js';
import { objectionToStyleSheet } from './safety.js';

/** What stays the same from one pass to the next. */
export interface Job {
  rules: Rules;
  context: Context;
  limits: Limits | undefined;
}

/** How many times its own length the parser may copy in a `<noscript>`, of which there can be many. */
const COPIES_IN_NOSCRIPT = 16;

/** The tags that an older parser acts on inside `<select>`: most of them end it. */
const HEEDED_IN_SELECT = /* @__PURE__ */ words(
  'caption input keygen script select table tbody td template textarea tfoot th thead tr',
);

const WITH_TEMPLATES = { templates: true };

export class Pass implements Visitor {
  readonly output: Writer;
  /** Whether the output has a `<noscript>`, and so reads differently without scripting. */
  keepsNoscript = false;
  private readonly attributes: AttributeFilter;
  private readonly keepsWords: boolean;
  /** For each element that has been entered, its rule and what was done with it. */
  private readonly entered: Rule[] = [];
  private readonly actions: Action[] = [];
  /** The outermost of each kind that is open in the output. */
  private noscript: Element | null = null;
  private select: Element | null = null;
  private foreign: Element | null = null;

  /** `scripting` is how `root` was parsed. */
  constructor(
    private readonly job: Job,
    private readonly root: Node,
    private scripting: boolean,
    readonly changes: Changes,
  ) {
    this.output = new Writer(job.context.inside);
    this.attributes = new AttributeFilter(job.rules.settings, changes, root);
    this.keepsWords = job.rules.settings.unknownElements === 'unwrap';
  }

  /** Returns the HTML. */
  run(): string {
    visit(this.root, this, WITH_TEMPLATES);
    return this.output.end();
  }

  enter(node: Node): 'skip' | undefined {
    if (node.type === 'element') return this.enterElement(node);
    if (node.type === 'text') this.output.text(node.text);
    else if (node.type === 'comment' || node.type === 'processingInstruction') this.leaf(node);
    return undefined;
  }

  leave(node: Node): void {
    if (node.type !== 'element') return;
    const { shape } = this.entered.pop() as Rule;
    if (this.actions.pop() === Action.Keep) this.output.close(shape);
    else this.separate(shape.gap);
    if (node === this.noscript) this.noscript = null;
    if (node === this.select) this.select = null;
    if (node === this.foreign) this.foreign = null;
  }

  private leaf(node: Comment | ProcessingInstruction): void {
    const { rules } = this.job;
    const isKept =
      node.type === 'comment' ? rules.settings.comments : rules.keepsInstruction(node.target);
    // The addresses in a conditional comment would escape the policy's schemes.
    const hidesAddresses = node.type === 'comment' && rules.settings.schemes && isConditional(node);
    if (isKept && !hidesAddresses) this.output.leaf(node);
    else this.changes.removeLeaf(node, isKept ? 'unstable' : 'policy');
  }

  private enterElement(element: Element): 'skip' | undefined {
    const rule = this.job.rules.for(element);
    const action = this.decide(element, rule);
    this.entered.push(rule);
    this.actions.push(action);
    if (action === Action.Keep) this.keep(element, rule);
    else if (action === Action.Unwrap) this.separate(rule.shape.gap);
    else return 'skip';

    if (this.scripting && isHtml(element, 'noscript')) {
      this.readAsMarkup(element);
      return 'skip';
    }
    return action === Action.Keep && rule.shape.endTag === '' ? 'skip' : undefined;
  }

  /** The policy's verdict, unless the element cannot be written safely. Reports a removal. */
  private decide(element: Element, { action, shape }: Rule): Action {
    if (this.isShell(element)) return Action.Unwrap;
    if (action === Action.RemoveAsUnsafe) return this.remove(element, 'unsafe');
    if (action === Action.Remove) return this.remove(element, 'policy');
    if (action === Action.Unwrap) return this.unwrap(element, 'policy');
    if (this.isStranded(element)) return this.remove(element, 'policy');
    if (this.breaksStructure(element)) return this.unwrap(element, 'unstable');
    if (this.isDisputed(element, shape)) return this.remove(element, 'unstable');
    if (element.tagName === 'style') {
      const objection = objectionToStyleSheet(ownText(element), this.job.rules.settings);
      if (objection !== null) return this.remove(element, objection);
    }
    return Action.Keep;
  }

  /** A `<source>` means nothing once its `<video>` or `<picture>` has been reduced to its words. */
  private isStranded(element: Element): boolean {
    return isHtml(element, 'source') && this.keepsWords && this.actions.at(-1) === Action.Unwrap;
  }

  /** Whether its tags would change how the markup after them is read. */
  private breaksStructure({ namespace, tagName }: Element): boolean {
    if (namespace !== 'html') return false;
    // Nothing ends a `<plaintext>`, and the first end tag would end two `<noscript>`s.
    if (tagName === 'plaintext' || (tagName === 'noscript' && this.noscript !== null)) return true;
    // In a page, all that followed would be HTML, though it was judged as foreign.
    return this.job.context.refusesHtml && this.foreign === null;
  }

  /**
   * Older parsers ignore most tags inside a `<select>`, `<svg>` and `<math>` among them. They would
   * find tags in raw text, and take a MathML `<script>`, which does nothing, for that of HTML.
   */
  private isDisputed(element: Element, shape: Shape): boolean {
    const { context } = this.job;
    const isInSelect = this.select !== null || context.isInSelect;
    const isInForeign = this.foreign !== null || context.isForeign;
    if (isInSelect && isInForeign && HEEDED_IN_SELECT.has(element.tagName)) return true;
    return (isInSelect || isInForeign) && shape.isRawText && ownText(element).includes('<');
  }

  /** A document's outer elements, which the context cannot hold. Parsing a string drops their tags too. */
  private isShell({ tagName, namespace }: Element): boolean {
    if (tagName !== 'html' && tagName !== 'head' && tagName !== 'body') return false;
    return namespace === 'html' && (tagName === 'html' || !this.job.context.isRoot);
  }

  private keep(element: Element, rule: Rule): void {
    this.output.open(rule.shape, this.attributes.markupOf(element, rule));
    if (element.namespace !== 'html') {
      this.foreign ??= element;
    } else if (element.tagName === 'select') {
      this.select ??= element;
    } else if (element.tagName === 'noscript') {
      this.noscript = element;
      this.keepsNoscript = true;
    }
  }

  private remove(element: Element, reason: Removal['reason']): Action {
    this.changes.removeElement(element, 'element', reason);
    return Action.Remove;
  }

  private unwrap(element: Element, reason: Removal['reason']): Action {
    this.changes.removeElement(element, 'tags', reason);
    return Action.Unwrap;
  }

  /** The standard joins the words on either side of a tag that goes. A policy that keeps words does not. */
  private separate(gap: Gap): void {
    if (this.keepsWords) this.output.separate(gap);
  }

  /** The text of a `<noscript>` is markup to a browser without scripts, so it is sanitized as such. */
  private readAsMarkup(noscript: Element): void {
    const { changes, job } = this;
    const markup = ownText(noscript);
    const allowed = job.limits?.maxClonedLength ?? Number.POSITIVE_INFINITY;
    const maxClonedLength = Math.min(allowed, markup.length * COPIES_IN_NOSCRIPT);
    const limits = { ...job.limits, maxClonedLength };
    const content = parseFragment(markup, { context: 'div', templateFor: false, limits });

    const { within } = changes;
    changes.within ??= { start: noscript.contentStart, end: noscript.contentEnd };
    this.scripting = false;
    visit(content, this, WITH_TEMPLATES);
    this.scripting = true;
    changes.within = within;
  }
}

/** https://dom.spec.whatwg.org/#concept-child-text-content */
function ownText({ children }: Element): string {
  return children.map((child) => (child.type === 'text' ? child.text : '')).join('');
}
