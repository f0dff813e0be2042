// Which `#fragment` leads to a place in the page.
import type { Element, Node } from '@x/html-ast';
import { attribute, isHtml, parentElement } from '@x/html-core/nodes';
import type { Section } from './outline.js';
import { countBefore } from './spans.js';

/** https://html.spec.whatwg.org/#find-a-potential-indicated-element */
export function fragmentsOf(element: Element): string[] {
  const name = element.tagName === 'a' ? attribute(element, 'name') : null;
  return [attribute(element, 'id'), name].filter((fragment): fragment is string => !!fragment);
}

/** The one that a chunk cites. */
export function fragmentOf(element: Element): string | null {
  if (element.attributes.length === 0) return null;
  return attribute(element, 'id') || (element.tagName === 'a' && fragmentsOf(element)[0]) || null;
}

export class Anchors {
  /** A fragment leads to the first element that has it. */
  private readonly owners = new Map<string | null, Element>();
  private readonly targets: Element[];
  /** The targets that stand for what follows them, and not for what they hold. */
  private readonly signposts: Element[];
  private readonly enclosing = new Map<Element, Element | null>();

  constructor(elements: readonly Element[]) {
    const inOrder = [...elements].sort((a, b) => a.start - b.start);
    for (const element of inOrder) {
      const fragment = fragmentOf(element);
      if (!this.owners.has(fragment)) this.owners.set(fragment, element);
    }
    this.targets = [...this.owners.values()];
    this.signposts = this.targets.filter(isSignpost);
  }

  /** A heading's own target: itself, one in it, or one between it and the content before it. */
  ofHeading(heading: Element, previousEnd: number): Element | null {
    if (this.isTarget(heading)) return heading;
    const { targets } = this;
    const index = countBefore(targets, heading.start);
    const inner = targets[index];
    if (inner && inner.start < heading.end) return inner;
    const before = targets.slice(countBefore(targets, previousEnd), index).reverse();
    const [nearest = null] = before;
    return before.find((target) => target === heading.parent && !isWholePage(target)) ?? nearest;
  }

  /** The nearest target for content that starts in `node`, at `offset`. None is in another section. */
  at(node: Node, offset: number, section: Section | null): Element | null {
    let nearest = this.around(node);
    let titled = section;
    while (titled && !titled.target) titled = titled.parent;
    if (titled?.target && titled.target.start >= (nearest?.start ?? 0)) nearest = titled.target;
    const signpost = this.signposts[countBefore(this.signposts, offset + 1) - 1];
    if (!signpost || signpost.start < Math.max(nearest?.start ?? 0, section?.end ?? 0))
      return nearest;
    const list = termOf(signpost)?.parent;
    return list && list.end <= offset ? nearest : signpost;
  }

  private isTarget(element: Element): boolean {
    const fragment = fragmentOf(element);
    return fragment !== null && (this.owners.get(fragment) ?? element) === element;
  }

  private around(node: Node): Element | null {
    const passed: Element[] = [];
    let element = node.type === 'element' ? node : parentElement(node);
    while (element && !this.isTarget(element) && !this.enclosing.has(element)) {
      passed.push(element);
      element = parentElement(element);
    }
    const known = element && this.enclosing.get(element);
    const target = known === undefined ? element : known;
    for (const each of passed) this.enclosing.set(each, target);
    return target;
  }
}

function isWholePage({ tagName }: Element): boolean {
  return tagName === 'body';
}

/** An empty element, a named `<a>` that is no link, or a term, which its definition follows. */
function isSignpost(element: Element): boolean {
  if (element.tagName === 'a') return attribute(element, 'href') === null || !!termOf(element);
  return (element.tagName === 'span' && element.children.length === 0) || !!termOf(element);
}

function termOf(element: Element): Node | null | undefined {
  return [element, element.parent].find((each) => isHtml(each, 'dt'));
}
