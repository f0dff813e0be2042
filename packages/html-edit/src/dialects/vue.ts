// https://vuejs.org/api/sfc-spec.html and https://vuejs.org/guide/essentials/template-syntax.html
import type { Element } from '@x/html-ast';
import { hasAttribute } from '@x/html-core/nodes';
import { BRACES } from './client.js';
import type { Dialect } from './dialect.js';
import { Island } from './scanning/islands.js';
import {
  endOfText,
  endOfValue,
  isCapitalized,
  isPreprocessed,
  scanMarkup,
  type Tag,
} from './scanning/markup.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const DIRECTIVE = /^(?:v-|[:@#.])/;
const TAKES_ONE_CHILD = /^(?:transition|keep-?alive)$/i;
const END = /\}\}/g;

export const vue: Dialect = {
  scan(scanner) {
    const { text } = scanner;
    const hasBlocks = /(?:^\s*|\n)<template\b|<script setup/.test(text);
    let template: Island | null = null;
    scanMarkup(text, {
      isComponent: isCapitalized,
      codeAt(at, place) {
        if (!text.startsWith('{{', at) || (place !== 'text' && place !== 'rcdata')) return at;
        const end = scanner.after(END, at + 2);
        return end === NOT_FOUND ? at : scanner.add(at, end, 'output');
      },
      valueAt: (at, attribute, quote) =>
        DIRECTIVE.test(attribute) ? scanner.add(at, endOfValue(text, at, quote), 'expression') : at,
      afterTag(tag) {
        if (template === null && hasBlocks && isOpaque(scanner, tag)) {
          return scanner.add(tag.end, endOfText(text, tag), 'statement');
        }
        template ??= new Island();
        if (template.endsWith(tag)) template = null;
        return tag.end;
      },
    });
  },
  special: BRACES,
  isComponent: isCapitalized,
  governs: /^#/,
  isPinned: (element) =>
    isBlock(element) ||
    (element.parent?.type === 'element' && TAKES_ONE_CHILD.test(element.parent.tagName)) ||
    element.attributes.some(
      ({ name }) => /^(?:#|v-slot)/.test(name) && element.tagName === 'template',
    ),
  isEssential,
};

/** Of the blocks at the top of a file, only the template and the styles are for us to read. */
function isOpaque({ text }: Scanner, tag: Tag): boolean {
  if (tag.isEnd || tag.isEmpty) return false;
  return (tag.name !== 'template' && tag.name !== 'style') || isPreprocessed(text, tag);
}

/** A `<template>`, `<script>` or `<style>` at the top of a component's file. */
export function isBlock({ tagName, parent }: Element): boolean {
  const isAtTop = parent?.type !== 'element' || parent.origin === 'implied';
  return isAtTop && /^(?:template|script|style)$/.test(tagName);
}

export function isEssential(element: Element): boolean {
  return isBlock(element) && element.tagName !== 'style' && !hasAttribute(element, 'src');
}
