import type { Node } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkNode } from '@x/html-core/guards';
import { writeElement } from './constructs/element.js';
import { Footnotes } from './constructs/footnote.js';
import { textWithTex } from './constructs/math.js';
import { inTables } from './constructs/stray-rows.js';
import { writeFrontMatter } from './front-matter.js';
import { type MarkdownOptions, type Settings, settingsOf } from './options.js';
import { Walker } from './walker.js';
import type { Recorder } from './writing/record.js';

/**
 * Writes what a reader sees of a node as CommonMark, with GFM's tables, task lists, strikethrough,
 * footnotes, alerts and formulas. The node itself is written even if it is hidden. No newline ends the result.
 */
export function toMarkdown(node: Node, options: MarkdownOptions = {}): string {
  checkNode(node);
  const settings = settingsOf(options);
  const frontMatter = writeFrontMatter(settings.frontMatter);
  const documents = convert(node, settings, null).documents.map((blocks) => blocks.finish());
  return detached([frontMatter, ...documents].filter(Boolean).join('\n\n'));
}

/** Writes a node. The first of the `documents` is its content, and the others are its footnotes. */
export function convert(node: Node, settings: Settings, recorder: Recorder | null) {
  const writers = { element: writeElement, textWithTex, Footnotes };
  const walker = new Walker(node, settings, writers, recorder);
  return { walker, documents: walker.run(inTables(node, walker.screen)) };
}
