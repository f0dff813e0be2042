// One pass over a tree, which writes what a policy keeps and leaves the tree as it is.
// https://html.spec.whatwg.org/#inner-sanitize-steps

import {
  type Comment,
  type Element,
  type Limits,
  type Node,
  type ProcessingInstruction,
  parseFragment,
  type Text,
} from '@x/html-ast';
import { isBlank, words } from '@x/html-core/ascii';
import { isConditional } from '@x/html-core/comments';
import { isHtml, keyword } from '@x/html-core/nodes';
import { urlsInCss } from '@x/html-style/css';
import { isBox } from '../output/box.js';
import { Writer } from '../output/writer.js';
import { Mark } from '../policy/marks.js';
import { Action, type Rule, type Rules } from '../policy/rules.js';
import { AttributeFilter } from './attributes.js';
import type { Context } from './context.js';
import { Emphasis } from './emphasis.js';
import { allowedFrameUrl } from './frames.js';
import { Hidden, mayChangeLook } from './hidden.js';
import type { ImageUrl } from './images.js';
import { ownText, Placement } from './placement.js';
import type { Changes, Removal } from './removals.js';
import { objectionToStyleSheet } from './safety.js';
import { type Traverser, traverse } from './traverse.js';

/** What stays the same from one pass to the next. */
export interface Job {
  rules: Rules;
  context: Context;
  limits: Limits | undefined;
  imageUrl: ImageUrl | undefined;
}

/** How many times its own length the parser may copy in a `<noscript>`, of which there can be many. */
const COPIES_IN_NOSCRIPT = 16;

const HAS_SOURCES = /* @__PURE__ */ words('audio picture video');

export class Pass implements Traverser {
  readonly output: Writer;
  readonly placement: Placement;
  private readonly attributes: AttributeFilter;
  /** Made for the first element that needs them. */
  private hidden: Hidden | null = null;
  private emphasis: Emphasis | null = null;
  /** For each element that has been entered, its rule and what was done with it. */
  private readonly entered: Rule[] = [];
  private readonly actions: Action[] = [];

  /** `scripting` is how `root` was parsed. */
  constructor(
    private readonly job: Job,
    private readonly root: Node,
    private scripting: boolean,
    readonly changes: Changes,
  ) {
    this.output = new Writer(job.context.inside);
    this.placement = new Placement(job.context);
    this.attributes = new AttributeFilter(job.rules, changes, root, job.imageUrl);
  }

  /** Returns the HTML. The root is taken to be the content of `around`. */
  run(around: Element | null = null): string {
    if (!around || this.enter(around)) traverse(this.root, this);
    if (around) this.leave(around);
    return this.output.end();
  }

  enter(element: Element): boolean {
    const rule = this.job.rules.for(element);
    const action = this.decide(element, rule);
    this.entered.push(rule);
    this.actions.push(action);
    if (action === Action.Keep) this.keep(element, rule);
    else if (action === Action.Unwrap) this.output.separate(rule.gap);
    else return false;

    if (this.scripting && isHtml(element, 'noscript')) {
      this.readAsMarkup(element);
      return false;
    }
    // No browser shows the text in a frame.
    return action === Action.Unwrap || (rule.shape.endTag !== '' && rule.form !== 'frame');
  }

  leave(element: Element): void {
    const { shape, gap } = this.entered.pop() as Rule;
    const action = this.actions.pop();
    if (action === Action.Keep) this.output.close(shape);
    else if (action !== Action.Hide) this.output.separate(gap);
    this.placement.close(element);
    this.hidden?.leave(element);
    this.emphasis?.leave(element);
  }

  leaf(node: Node): void {
    if (node.type === 'text') this.text(node);
    else if (node.type === 'comment' || node.type === 'processingInstruction') this.remark(node);
  }

  private text(node: Text): void {
    const { output } = this;
    const missing = this.emphasis?.missing ?? Mark.None;
    if (this.hidden?.isInvisible && !isBlank(node.text)) {
      this.changes.removeText(node, 'hidden');
      output.separate(' ');
    } else if (missing !== Mark.None && output.takesInlineTags && !isBlank(node.text)) {
      this.writeMarked(node.text, missing);
    } else {
      output.text(node.text);
    }
  }

  private writeMarked(text: string, marks: Mark): void {
    const { output } = this;
    const { rules } = this.job;
    const tags = rules.markTags.filter(({ mark }) => mark & marks).map(({ element }) => element);
    for (const tag of tags) this.keep(tag, rules.for(tag));
    output.text(text);
    for (const tag of tags.reverse()) output.close(rules.for(tag).shape);
    this.changes.amend();
  }

  private remark(node: Comment | ProcessingInstruction): void {
    const { rules } = this.job;
    const isKept =
      node.type === 'comment' ? rules.settings.comments : rules.keepsInstruction(node.target);
    // The addresses in a conditional comment would escape the policy's schemes.
    const hidesAddresses = node.type === 'comment' && rules.settings.schemes && isConditional(node);
    if (isKept && !hidesAddresses) this.output.leaf(node);
    else this.changes.removeLeaf(node, isKept ? 'unstable' : 'policy');
  }

  /** The policy's verdict, unless that would change what the reader sees. Reports a removal. */
  private decide(element: Element, rule: Rule): Action {
    if (this.isShell(element)) return Action.Unwrap;
    if (rule.action === Action.RemoveAsUnsafe) return this.remove(element, 'unsafe');
    if (rule.action === Action.Remove) return this.remove(element, 'policy');
    const isKept = rule.action === Action.Keep;
    const objection = isKept ? this.objectionTo(element, rule) : null;
    if (objection !== null) return this.remove(element, objection);
    const action = isKept && !this.placement.breaksStructure(element) ? Action.Keep : Action.Unwrap;
    const { rules } = this.job;
    if (rules.keepsLook) {
      const isStyled = mayChangeLook(element);
      if (isStyled || this.hidden?.isInvisible) {
        this.hidden ??= new Hidden(rules, this.attributes);
        if (this.hidden.enter(element, rule, action)) return this.hide(element);
      }
      if (isStyled || (rule.shows !== Mark.None && this.mayHoldStyledText(element))) {
        this.emphasis ??= new Emphasis(rules);
        if (this.emphasis.enter(element, rule, action)) return this.unwrap(element, 'policy');
      }
    }
    return action === Action.Keep ? action : this.unwrap(element, isKept ? 'unstable' : 'policy');
  }

  /** The usual `<b>` has plain text and no style around it, and need not be followed. */
  private mayHoldStyledText({ children }: Element): boolean {
    const isText = children.length === 1 && children[0]?.type === 'text';
    return !isText || (this.emphasis?.missing ?? Mark.None) !== Mark.None;
  }

  /** Why an element that the policy's lists allow cannot stay. */
  private objectionTo(element: Element, { form, shape }: Rule): Removal['reason'] | null {
    const { rules, imageUrl } = this.job;
    if (form === 'frame') return allowedFrameUrl(element, rules.settings) ? null : 'address';
    if (form === 'checkbox' && keyword(element, 'type') !== 'checkbox') return 'policy';
    if (this.isStranded(element)) return 'policy';
    const { placement } = this;
    if (placement.isDisputed(element, shape) && !placement.breaksStructure(element))
      return 'unstable';
    if (element.tagName !== 'style') return null;
    const css = ownText(element);
    // The caller's `imageUrl` is not asked about a style sheet, which could import another.
    if (imageUrl && !urlsInCss(css).next().done) return 'address';
    return objectionToStyleSheet(css, rules.settings);
  }

  /** A `<source>` means nothing once its `<video>` or `<picture>` has been reduced to its words. */
  private isStranded(element: Element): boolean {
    if (element.tagName !== 'source' || !isHtml(element.parent, HAS_SOURCES)) return false;
    const keepsWords = this.job.rules.settings.unknownElements === 'unwrap';
    return keepsWords && this.actions.at(-1) === Action.Unwrap;
  }

  /** A document's outer elements, which the context cannot hold. Parsing a string drops their tags too. */
  private isShell(element: Element): boolean {
    const { tagName, namespace } = element;
    if (tagName === 'div') return this.job.rules.settings.contain === true && isBox(element);
    if (tagName !== 'html' && tagName !== 'head' && tagName !== 'body') return false;
    return namespace === 'html' && (tagName === 'html' || !this.job.context.isRoot);
  }

  private keep(element: Element, rule: Rule): void {
    this.output.open(rule.shape, this.attributes.markupOf(element, rule));
    this.placement.open(element);
  }

  private remove(element: Element, reason: Removal['reason']): Action {
    this.changes.removeElement(element, 'element', reason);
    return Action.Remove;
  }

  private hide(element: Element): Action {
    this.remove(element, 'hidden');
    return Action.Hide;
  }

  private unwrap(element: Element, reason: Removal['reason']): Action {
    this.changes.removeElement(element, 'tags', reason);
    return Action.Unwrap;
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
    traverse(content, this);
    this.scripting = true;
    changes.within = within;
  }
}
