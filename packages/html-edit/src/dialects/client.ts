// What Vue and Alpine read in the browser, and so may stand in a template of any language.
import { type Element, type Node, type Span, walk } from '@x/html-ast';
import { hasAttribute } from '@x/html-core/nodes';
import { attributeSpans } from '@x/html-tokenizer';
import { CONTENT, type Tie } from './dialect.js';
import type { Scanner } from './scanning/scanner.js';

/** A brace that begins code in most languages, or could with what follows the text. */
export const BRACES = /\{(?=[{%#!]|$)/g;

const INTERPOLATION = /\{\{(?:[^{}<]|<(?![?%/]))*\}\}/y;
const BINDING = /^(?:v-bind|x-bind)?:([^.]+)/;
const BRANCH = ['v-else', 'v-else-if'];

export function readInterpolation(scanner: Scanner, start: number): number {
  return scanner.add(
    start,
    start + (scanner.match(INTERPOLATION, start)?.[0].length ?? 0),
    'output',
  );
}

/** A bound `class` or `style` is merged with the written one. */
export function bindsInBrowser(attribute: string): string | undefined {
  if (/^[vx]-(?:html|text)$/.test(attribute)) return CONTENT;
  const name = BINDING.exec(attribute)?.[1];
  return name === 'class' || name === 'style' ? undefined : name;
}

/** Whether an attribute decides if, how often or with what variables the content is shown. */
export function governsInBrowser(attribute: string): boolean {
  return /^(?:[vx]-(?:if|else|for|slot|pre|data)\b|(?:slot-scope|ng-if|ng-repeat)$)/.test(
    attribute,
  );
}

/** A `v-else` has to follow its `v-if` directly. */
export function conditionalTies(root: Node, markup: string): Tie[] {
  if (!markup.includes('v-else')) return [];
  const spanOf = ({ start }: Element, names: string[]) =>
    attributeSpans(markup, start).find(({ name }) => names.includes(name));
  const ties: Tie[] = [];
  for (const parent of walk(root)) {
    let needs: Span | undefined;
    let previousEnd = 0;
    for (const child of 'children' in parent ? parent.children : []) {
      if (child.type !== 'element') continue;
      const by = needs && spanOf(child, BRANCH);
      if (needs && by) {
        const gap = { start: previousEnd, end: child.start };
        ties.push({ by, needs, gap, cause: 'a v-else would lose its v-if' });
      } else {
        needs = hasAttribute(child, 'v-if') ? spanOf(child, ['v-if']) : undefined;
      }
      previousEnd = child.end;
    }
  }
  return ties;
}
