import type { Attribute, Element, Span } from '@x/html-ast';
import { attributeSpans, type StartTagToken, Tokenizer } from '@x/html-tokenizer';
import type { Holder } from './holders.js';
import { mapOffsets, type ToSource } from './offsets.js';

/** Finds where the holders of one document are written in its source. */
export class Positions {
  private rootTags: StartTagToken[] | null = null;

  constructor(private readonly source: string) {}

  of(holder: Holder): ToSource {
    const { source } = this;
    const { element } = holder;
    if (holder.type === 'style') {
      const writing = element.namespace === 'html' ? 'rawtext' : 'foreign';
      return mapOffsets(source, holder.node, holder.node.text.length, writing);
    }
    const { node } = holder;
    const value = this.inOwnTag(element, node) ?? this.inRepeatedTag(element, node);
    if (value !== null) return mapOffsets(source, value, node.value.length, 'attribute');
    // The attribute was added to the tree after parsing.
    return () => ({ start: element.start, end: element.start });
  }

  private inOwnTag(element: Element, { name }: Attribute): Span | null {
    const isWritten = element.contentStart > element.start && this.source[element.start] === '<';
    return isWritten ? this.valueSpan(element.start, name) : null;
  }

  /** A second `<html>` or `<body>` tag adds its attributes to the first, and leaves no node. */
  private inRepeatedTag({ tagName }: Element, { name, value }: Attribute): Span | null {
    if (tagName !== 'html' && tagName !== 'body') return null;
    this.rootTags ??= findRootTags(this.source);
    const tag = this.rootTags.find(
      (tag) =>
        tag.tagName === tagName &&
        tag.attributes.some((other) => other.name === name && other.value === value),
    );
    return tag ? this.valueSpan(tag.start, name) : null;
  }

  private valueSpan(tagStart: number, name: string): Span | null {
    const span = attributeSpans(this.source, tagStart).find((written) => written.name === name);
    return span ? (span.value ?? { start: span.nameEnd, end: span.nameEnd }) : null;
  }
}

/** The `<html>` and `<body>` start tags outside templates, where the parser ignores them. */
function findRootTags(source: string): StartTagToken[] {
  const tags: StartTagToken[] = [];
  let templates = 0;
  const tokenizer = new Tokenizer({
    onStartTag(tag) {
      if (tag.tagName === 'template') templates++;
      else if (templates === 0 && (tag.tagName === 'html' || tag.tagName === 'body'))
        tags.push(tag);
    },
    onEndTag({ tagName }) {
      if (tagName === 'template' && templates > 0) templates--;
    },
  });
  tokenizer.write(source);
  tokenizer.end();
  return tags;
}
