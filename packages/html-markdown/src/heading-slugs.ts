import { type Node, walk } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkNode } from '@x/html-core/guards';
import GithubSlugger from 'github-slugger';
import { fragmentsOf } from './chunks/anchors.js';
import { plainText } from './chunks/outline.js';
import { Recording } from './chunks/recording.js';
import { countBefore } from './chunks/spans.js';
import { type MarkdownOptions, settingsOf } from './options.js';
import { convert } from './to-markdown.js';

/**
 * For each `#fragment` of a parsed page, the one that leads to the same section of its Markdown:
 * the slug that GitHub gives that section's heading. Those above the first heading are left out.
 */
export function headingSlugs(node: Node, options: MarkdownOptions = {}): Map<string, string> {
  checkNode(node);
  const recording = new Recording(node);
  const [content] = convert(node, settingsOf(options), recording).documents;
  const slugger = new GithubSlugger();
  let slug = '';
  const blocks = recording.leavesOf(content).map(({ content, runs, start, end }) => {
    // The alt text of an image is no part of a rendered heading's text.
    const shown = () => runs.map((run) => (run.brackets ? { ...run, text: '' } : run));
    if (content?.type === 'heading') slug = detached(slugger.slug(plainText(shown())));
    return { start, end, slug };
  });
  blocks.sort((a, b) => a.start - b.start);

  const slugs = new Map<string, string>();
  for (const element of walk(node)) {
    if (element.type !== 'element') continue;
    for (const fragment of fragmentsOf(element)) {
      if (slugs.has(fragment)) continue;
      const next = countBefore(blocks, element.start);
      const before = blocks[next - 1];
      const block = before && before.end > element.start ? before : (blocks[next] ?? before);
      slugs.set(detached(fragment), block?.slug ?? '');
    }
  }
  return new Map([...slugs].filter(([, slug]) => slug !== ''));
}
