import type { Node } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkNode } from '@x/html-core/guards';
import { writeElement } from './constructs/element.js';
import { Footnotes } from './constructs/footnote.js';
import { textWithTex } from './constructs/math.js';
import { inTables } from './constructs/stray-rows.js';
import { writeFrontMatter } from './front-matter.js';
import { type MarkdownOptions, settingsOf } from './options.js';
import { Walker } from './walker.js';

/**
 * Writes what a reader sees of a node as CommonMark, with GFM's tables, task lists, strikethrough,
 * footnotes, alerts and formulas. The node itself is written even if it is hidden. No newline ends the result.
 */
export function toMarkdown(node: Node, options: MarkdownOptions = {}): string {
  checkNode(node);
  const settings = settingsOf(options);
  const frontMatter = writeFrontMatter(settings.frontMatter);
  const walker = new Walker(node, settings, { element: writeElement, textWithTex, Footnotes });
  const documents = walker.run(inTables(node, walker.screen)).map((blocks) => blocks.finish());
  return detached([frontMatter, ...documents].filter(Boolean).join('\n\n'));
}
