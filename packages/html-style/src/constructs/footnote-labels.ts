// What a note has beside its text: links back, and a label such as `1.` or `[1]`, in any number of elements.
import { type ChildNode, type Element, isHtml } from '@x/html-core/nodes';
import { isDeclaredBacklink } from './footnote-marks.js';
import { classOf, fragmentOf, shortText } from './nearby.js';

/** What is left out of a note. For a text, how many of its first characters. */
export type Trimmings = Map<ChildNode, number>;

const MOST_NODES = 40;
const LONGEST_START = 60;

/** Stands between two texts. */
const EDGE = '\0';

const LABEL =
  /^[\s\0^↑]*([[(]?)[\s\0]*([^\s\0[\]().:]+)(\0*)(?:[\s\0]*([\])]))?\0*([.:](?!\d))?[\s\0]*/;
const ARROW = /^[\s\0]*[\^↑](?=[\s\0])/;

/** A link with other words says something, even if it leads to where the mark is. */
const BACK =
  /^(?:\P{L}*\p{L}{0,3}\P{L}*|.{0,12}\b(?:back|return|jump|zurück|retour|volver)\b.{0,30})$/iu;

/** Whether an element is a link to one of the `places` of a note's marks, or holds only such links. */
export function isWayBack(
  element: Element,
  places: ReadonlySet<unknown>,
  targets: ReadonlyMap<string, Element>,
): boolean {
  if (!isHtml(element, 'a'))
    return isHtml(element, 'span') && /back-?(?:link|ref)/.test(classOf(element));
  const fragment = fragmentOf(element);
  if (!fragment) return false;
  if (isDeclaredBacklink(element)) return true;
  const target = targets.get(fragment);
  const text = target && places.has(target) ? shortText(element) : null;
  return text !== null && text.length < LONGEST_START && BACK.test(text);
}

/**
 * Adds the label at the start of some nodes to `trimmings`, and says whether there was one.
 * Without a `label` to look for, any number counts.
 */
export function trimLabel(nodes: ChildNode[], label: string | null, trimmings: Trimmings): boolean {
  const texts = leadingTexts(nodes);
  const start = texts.map(({ text }) => text.slice(0, LONGEST_START)).join(EDGE);
  const [whole = '', opener, found = '', edge, closer, point] = LABEL.exec(start) ?? [];
  const isSame = label === null ? /^\d+$/.test(found) : found === label;
  // In an item, which has a number of its own, "1 in 5 is lost" starts with no label.
  const isSetOff = !!(edge || closer || point) || !isHtml(nodes[0], 'li');
  const isLabel = isSame && isSetOff && !!opener === (!!closer && (!!opener || closer !== ')'));
  let length = isLabel ? whole.length : (ARROW.exec(start)?.[0].length ?? 0);
  for (const node of texts) {
    if (length <= 0) break;
    trimmings.set(node, length);
    length -= Math.min(node.text.length, LONGEST_START) + EDGE.length;
  }
  return isLabel;
}

function leadingTexts(nodes: ChildNode[]) {
  const texts = [];
  const pending = nodes.slice(0, MOST_NODES).reverse();
  for (let seen = 0; seen < MOST_NODES; seen++) {
    const node = pending.pop();
    if (node?.type === 'text') texts.push(node);
    if (node?.type === 'element') pending.push(...node.children.slice(0, MOST_NODES).reverse());
  }
  return texts;
}
