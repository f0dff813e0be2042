import type { Node } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkNode } from '@x/html-core/guards';
import { writeElement } from './constructs/element.js';
import { writeFrontMatter } from './front-matter.js';
import { type MarkdownOptions, settingsOf } from './options.js';
import { Walker } from './walker.js';

/**
 * Writes what a reader sees of a node as CommonMark, with GFM's tables, task lists and
 * strikethrough. The node itself is written even if it is hidden. No newline ends the result.
 */
export function toMarkdown(node: Node, options: MarkdownOptions = {}): string {
  checkNode(node);
  const settings = settingsOf(options);
  const frontMatter = writeFrontMatter(settings.frontMatter);
  const markdown = new Walker(node, settings, writeElement).run();
  return detached([frontMatter, markdown].filter(Boolean).join('\n\n'));
}
