// Panels of which a reader sees one at a time, and the labels that choose among them.
// https://www.w3.org/WAI/ARIA/apg/patterns/tabs/
import { HEADINGS } from '@x/html-core/elements';
import { attribute, type Element, isElement, isHtml, parentElement } from '@x/html-core/nodes';
import { inlineStyleOf } from '../screen/inline-style.js';
import { isHidden } from '../screen/screen.js';
import {
  classOf,
  elementBeside,
  fragmentOf,
  leadingElement,
  namesIn,
  positionOf,
} from './nearby.js';

/** A panel, which may be hidden, and its label. */
export interface Tab {
  label: Element;
  panel: Element;
}

const LIST = /(?:^|[\s_-])(?:tabs|tab-?(?:list|set|bar|nav)|tabbed-(?:labels|set))(?![a-z])/i;
const PANEL = /(?:^|[\s_-])tabs?[_-]*(?:pane|panel)(?:\s|$)/i;

/** How far a list may be wrapped, and how deep its labels and panels may lie. */
const ANCESTORS_TO_TRY = 3;
const DEEPEST = 4;

/** The tabs whose labels an element holds. There are none if it is no list of tabs. */
export function tabsOf(list: Element): Tab[] {
  if (!isTabList(list)) return [];
  const labels = labelsIn(list);
  if (labels.length === 0) return [];
  if (labels.every((label) => isHtml(label, 'label') && !hasRole(label, 'tab'))) {
    return radioTabs(list, labels);
  }
  const keys = new Map(labels.map((label) => [targetOf(label), label]));
  const ids = new Map(labels.map((label) => [attribute(label, 'id'), label]));
  keys.delete(null);
  ids.delete(null);
  const labelOf = (panel: Element) =>
    keys.get(attribute(panel, 'id')) ??
    (isPanel(panel) ? ids.get(attribute(panel, 'aria-labelledby')) : undefined);
  const panels = panelsAfter(list, (element) => isPanel(element) || !!labelOf(element));
  const tabs = panels.flatMap((panel) => {
    const label = labelOf(panel);
    // A label goes with one panel, even where an id is repeated.
    if (label) keys.delete(targetOf(label));
    if (label) ids.delete(attribute(label, 'id'));
    return label ? { label, panel } : [];
  });
  if (tabs.length === 0) return inOrder(labels, panels);
  return hasRole(list, 'tablist') || !tabs.every(leadsToSection) ? tabs : [];
}

/** A table of contents may be drawn as tabs. */
function leadsToSection({ panel }: Tab): boolean {
  if (isPanel(panel) || isHidden(panel, inlineStyleOf(panel))) return false;
  return isHtml(panel, HEADINGS) || isHtml(leadingElement(panel), HEADINGS) || isHtml(panel, 'a');
}

function hasRole(element: Element, role: string): boolean {
  return namesIn(element, 'role') === role;
}

function isTabList(element: Element): boolean {
  return hasRole(element, 'tablist') || (LIST.test(classOf(element)) && !isPanel(element));
}

function isPanel(element: Element): boolean {
  return hasRole(element, 'tabpanel') || PANEL.test(classOf(element));
}

function labelsIn(list: Element): Element[] {
  const children = list.children.filter(isElement);
  const radios = children.filter((child) => isHtml(child, 'label') && attribute(child, 'for'));
  if (radios.length > 0) return radios;
  const tabs = outermost(children, (element) => hasRole(element, 'tab') || isPanel(element));
  if (hasRole(list, 'tablist') && tabs.length > 0) return tabs.filter((tab) => !isPanel(tab));
  // Without roles, a label is a link or a button that the list holds itself, or in an item.
  return children
    .flatMap((child) => (isHtml(child, 'li') && !hasRole(child, 'tab') ? child.children : child))
    .filter(isElement)
    .filter((child) => hasRole(child, 'tab') || isHtml(child, 'button') || targetOf(child));
}

/** The id of the panel that a label opens. */
function targetOf(label: Element): string | null {
  const selector = attribute(label, 'data-bs-target') ?? attribute(label, 'data-target');
  return attribute(label, 'aria-controls') || selector?.replace(/^#/, '') || fragmentOf(label);
}

/** Radio buttons need no script. Each panel follows its label, or they all follow the list. */
function radioTabs(list: Element, labels: Element[]): Tab[] {
  const followers = labels.flatMap((label) => elementBeside(label, 1) ?? []);
  const blocks = followers.filter((next) => isHtml(next, 'div') || isHtml(next, 'section'));
  if (blocks.length === labels.length) return inOrder(labels, blocks);
  const panels = elementBeside(list, 1)?.children.filter(isElement) ?? [];
  return panels.some((panel) => isHtml(panel, 'input')) ? [] : inOrder(labels, panels);
}

function inOrder(all: Element[], panels: Element[]): Tab[] {
  // Some pages leave out the panels that are not selected.
  const isSelected = (label: Element) => attribute(label, 'aria-selected') === 'true';
  const labels = panels.length < all.length ? all.filter(isSelected) : all;
  if (labels.length !== panels.length) return [];
  return labels.map((label, index) => ({ label, panel: panels[index] as Element }));
}

/** The search ends at the next list, so that few lists look at any one element. */
function panelsAfter(list: Element, test: (element: Element) => boolean): Element[] {
  const isEnd = (element: Element) => isTabList(element) && labelsIn(element).length > 0;
  const panels = outermost(list.children.filter(isElement), isPanel);
  let from: Element | null = list;
  for (let tried = 0; from && panels.length === 0 && tried <= ANCESTORS_TO_TRY; tried++) {
    const siblings = from.parent?.children ?? [];
    for (let at = positionOf(from) + 1; at < siblings.length; at++) {
      const sibling = siblings[at];
      if (sibling?.type !== 'element') continue;
      for (const found of outermost([sibling], (inner) => test(inner) || isEnd(inner))) {
        if (!test(found)) return panels;
        panels.push(found);
      }
    }
    from = parentElement(from);
  }
  return panels;
}

/** Those that pass a test, among some elements and a little way into the shown ones that do not. */
function outermost(elements: Element[], test: (element: Element) => boolean, depth = 0): Element[] {
  return elements.flatMap((element) => {
    if (test(element)) return element;
    if (depth === DEEPEST || element.children.length === 0) return [];
    if (isHidden(element, inlineStyleOf(element))) return [];
    return outermost(element.children.filter(isElement), test, depth + 1);
  });
}
