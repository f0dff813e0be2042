import type { Element } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { ROOTS } from '../elements.js';
import type { Source } from '../source.js';
import type { Change } from '../types.js';
import { TagEdits } from './tag-edits.js';

type Edit = (tag: TagEdits) => void;

/**
 * A `TagEdits` takes ten times the room of its element, which is too much for every link of a large
 * page. So a tag with no more than this many edits keeps only those, and is read again when needed.
 */
const MAX_REPLAYED = 8;
const MAX_REPLAYED_LENGTH = 1024;

/** The edits of all attributes of a page. */
export class AttributeEdits {
  /** The edits of elements that have no start tag of their own. */
  readonly implied = new Map<Element, TagEdits>();
  /** By the offset of the start tag, which clones share. */
  private readonly written = new Map<number, TagEdits | [Element, ...Edit[]]>();

  constructor(private readonly source: Source) {}

  /** Makes an edit, which must do the same when it is made again. */
  record(element: Element, edit: Edit): void {
    const { start, contentStart } = element;
    if (start === contentStart) {
      const tag = this.implied.get(element) ?? new TagEdits(this.source, element);
      edit(tag);
      this.implied.set(element, tag);
      return;
    }
    const kept = this.written.get(start) ?? [element];
    const tag = this.replay(kept);
    edit(tag);
    // To find the tags of a root, the whole page is parsed again.
    const isCheap = contentStart - start <= MAX_REPLAYED_LENGTH && !isHtml(element, ROOTS);
    const isReplayed = isCheap && Array.isArray(kept) && kept.length <= MAX_REPLAYED;
    this.written.set(start, isReplayed ? (kept.concat(edit) as typeof kept) : tag);
  }

  /** The changes to the start tags of the elements that have one. */
  *changes(): Generator<Change> {
    for (const kept of this.written.values()) yield* this.replay(kept).changes();
  }

  private replay(kept: TagEdits | [Element, ...Edit[]]): TagEdits {
    if (!Array.isArray(kept)) return kept;
    const [element, ...edits] = kept;
    const tag = new TagEdits(this.source, element);
    for (const edit of edits) edit(tag);
    return tag;
  }
}
