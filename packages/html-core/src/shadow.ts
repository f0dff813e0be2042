// Declarative shadow roots, which the parser leaves as templates.
// https://html.spec.whatwg.org/#attr-template-shadowrootmode
import { words } from './ascii.js';
import { attribute, type ChildNode, type Element, htmlName, keyword } from './nodes.js';

/** With custom elements, these can have one. https://dom.spec.whatwg.org/#valid-shadow-host-name */
const HOSTS = /* @__PURE__ */ words(`article aside blockquote body div footer h1 h2 h3 h4 h5 h6
  header main nav p section span`);

const RESERVED_NAMES = /* @__PURE__ */ words(`annotation-xml color-profile font-face
  font-face-format font-face-name font-face-src font-face-uri missing-glyph`);

/** For names that the parser gives. https://html.spec.whatwg.org/#valid-custom-element-name */
export function isCustomName(name: string): boolean {
  return name.includes('-') && !RESERVED_NAMES.has(name);
}

/** The template that a browser makes the shadow root of an HTML element. */
export function shadowTemplateOf({ tagName, children }: Element): Element | null {
  for (const child of children) {
    if (child.type !== 'element' || child.content === null) continue;
    const mode = keyword(child, 'shadowrootmode');
    if (mode !== 'open' && mode !== 'closed') continue;
    return HOSTS.has(tagName) || isCustomName(tagName) ? child : null;
  }
  return null;
}

/**
 * A host's children by the slot that each fills. Those that fill none are under null.
 * https://dom.spec.whatwg.org/#find-a-slot
 */
export function assignSlots(host: Element, template: Element): Map<Element | null, ChildNode[]> {
  const isManual = keyword(template, 'shadowrootslotassignment') === 'manual';
  const slots = slotsByName(isManual ? [] : (template.content?.children ?? []));
  const assigned = new Map<Element | null, ChildNode[]>();
  for (const child of host.children) {
    if (child === template || (child.type !== 'element' && child.type !== 'text')) continue;
    const slot = slots.get((child.type === 'element' && attribute(child, 'slot')) || '') ?? null;
    if (!assigned.get(slot)?.push(child)) assigned.set(slot, [child]);
  }
  return assigned;
}

/** The first slot of each name. */
function slotsByName(nodes: ChildNode[]): Map<string, Element> {
  const slots = new Map<string, Element>();
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== 'element') continue;
    const name = htmlName(node) === 'slot' ? (attribute(node, 'name') ?? '') : null;
    if (name !== null && !slots.has(name)) slots.set(name, node);
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return slots;
}
