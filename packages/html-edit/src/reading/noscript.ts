// Without scripting, the parser ends a `<noscript>` in the head at its first image, and overlooks the
// end tag of one with an open `<p>`. To its author and to a browser that runs scripts, it holds
// what is between its tags. So does a `<template>`, which has a name of the same length.
import { type Node, walk } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { applyChanges } from '@x/html-core/spans';
import { adoptContent, hasEndTag } from '../elements.js';

const STAND_IN = 'template';

/** Turns each closed `<noscript>` into a `<template>`. `scripted` is the tree with scripting on. */
export function renameNoscripts(markup: string, scripted: Node): string {
  const names: number[] = [];
  for (const node of walk(scripted, { templates: true })) {
    if (node.type !== 'element' || !isHtml(node, 'noscript') || !hasEndTag(node)) continue;
    if (node.origin === 'source')
      names.push(node.start + '<'.length, node.contentEnd + '</'.length);
  }
  return applyChanges(
    markup,
    names
      .sort((a, b) => a - b)
      .map((start) => ({ start, end: start + STAND_IN.length, text: STAND_IN })),
  );
}

export function restoreNoscripts(markup: string, root: Node): void {
  for (const node of walk(root, { templates: true })) {
    if (node.type !== 'element' || !isHtml(node, STAND_IN)) continue;
    if (markup[node.start + 1]?.toLowerCase() !== 'n') continue;
    node.tagName = 'noscript';
    adoptContent(node);
  }
}
