import type { Node } from '@x/html-ast';
import { checkNode, checkOptions } from '@x/html-core/guards';
import { fence } from '../constructs/code-block.js';
import { writeFrontMatter } from '../front-matter.js';
import { MARKDOWN_OPTIONS, type MarkdownOptions, settingsOf } from '../options.js';
import { convert } from '../to-markdown.js';
import { Block, newContainer } from '../writing/blocks.js';
import { Anchors } from './anchors.js';
import { type Chunk, cite } from './citation.js';
import { type Draft, Drafts, type Measure, type Note } from './drafts.js';
import { type Entry, outline } from './outline.js';
import { Packer } from './packer.js';
import { type Leaf, Recording } from './recording.js';

/** Options of `toChunks`. */
export interface ChunkOptions extends MarkdownOptions {
  /** The most that `length` may give for a chunk. The default is 2,000. */
  maxLength?: number;
  /** Measures Markdown, in a model's tokens for example. The default counts UTF-16 units. */
  length?: (markdown: string) => number;
}

/** Past this depth, quotes and items add to the weight of a block. That saves writing it in vain. */
const USUAL_DEPTH = 16;

/**
 * Cuts the Markdown of a node into chunks, at the largest boundaries that let each fit. Every chunk
 * is valid Markdown on its own, and says where in the page it is from.
 */
export function toChunks(node: Node, options: ChunkOptions = {}): Chunk[] {
  checkNode(node);
  checkOptions(options, ['maxLength', 'length', ...MARKDOWN_OPTIONS]);
  const { maxLength, length, ...markdownOptions } = options;
  const measure = measureOf(options);
  const settings = settingsOf(markdownOptions);
  const recording = new Recording(node);
  const { walker, documents } = convert(node, settings, recording);
  const anchors = new Anchors(recording.targets);

  // A tokenizer may add tokens of its own to every text.
  const least = measure.length('');
  const weigh = ({ markdown, container }: Leaf) =>
    Math.max(measure.length(markdown) - least, 0) + Math.max(container.depth - USUAL_DEPTH, 0);
  const drafts = new Drafts(measure);
  for (const { label, blocks } of walker.footnotes.definitions) {
    const markdown = blocks?.finish() ?? '';
    const weight = measure.length(markdown) - least;
    drafts.notes.set(`[^${label}]`, { markdown, weight, leaves: recording.leavesOf(blocks) });
  }

  const chunks: Chunk[] = [];
  const written = new Set<Note>();
  // What all chunks have beyond the length of the page's Markdown is repeated.
  let unspent = documents.reduce((sum, blocks) => sum + blocks.finish().length, 0);
  const packer = new Packer(drafts, (draft) => {
    for (const note of draft.notes) written.add(note);
    walker.budget.spend(Math.max(draft.markdown.length - unspent, 0));
    unspent = Math.max(unspent - draft.markdown.length, 0);
    if (saysSomething(draft)) chunks.push(cite(draft, anchors));
  });

  const frontMatter = writeFrontMatter(settings.frontMatter);
  const leaves = recording.leavesOf(documents[0]);
  if (frontMatter !== '') leaves.unshift(frontMatterLeaf(frontMatter, node));
  packer.pack(outline(leaves, drafts.entries, anchors, weigh));

  // A note that had no room beside its mark comes last, as ordinary text below its label.
  for (const [mark, note] of drafts.notes) {
    if (written.has(note)) continue;
    const label = madeUpLeaf(`\\${mark}:`, note.leaves[0]?.first ?? node);
    const unit = outline([label, ...note.leaves], drafts.entries, anchors, weigh);
    (drafts.entries[unit.first] as Entry).isLeadIn = true;
    packer.pack(unit);
  }
  return chunks;
}

function measureOf({ maxLength = 2000, length }: ChunkOptions): Measure {
  if (typeof maxLength !== 'number' || !(maxLength >= 1)) {
    throw new TypeError('options.maxLength must be a number, 1 or more.');
  }
  if (length === undefined) return { maxLength, length: (markdown) => markdown.length };
  if (typeof length !== 'function') {
    throw new TypeError('options.length must be a function that measures a string.');
  }
  const checked = (markdown: string) => {
    const result: unknown = length(markdown);
    if (typeof result === 'number' && result >= 0) return result;
    throw new TypeError('options.length must return a number, such as encode(markdown).length.');
  };
  return { maxLength, length: checked };
}

/** A rule between two full chunks is not worth one of its own. */
function saysSomething({ markdown }: Draft): boolean {
  return markdown !== '' && markdown !== '***';
}

function madeUpLeaf(markdown: string, node: Node): Leaf {
  const block = { kind: Block.Apart, markdown, container: newContainer(null), content: undefined };
  return { ...block, runs: [], texts: [], first: node, last: node, start: 0, end: 0 };
}

/** If it has to be cut, its pieces are listings of YAML. */
function frontMatterLeaf(markdown: string, node: Node): Leaf {
  const code = markdown.slice('---\n'.length, -'---'.length);
  const content = { type: 'code', code, fence: (lines: string) => fence(lines, 'yaml') } as const;
  return { ...madeUpLeaf(markdown, node), content };
}
