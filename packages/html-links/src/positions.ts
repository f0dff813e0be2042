import type { Attribute, Element, Span } from '@x/html-ast';
import { OffsetMap, type Writing } from '@x/html-core/offsets';
import { attributeSpans, type StartTagToken, Tokenizer } from '@x/html-tokenizer';
import type { Holder, Nested } from './holders.js';

/** Turns a span of a decoded text into the span of the source that it came from. */
export type ToSource = (span: Span) => Span;

/** Finds where the holders of one document are written in its source. */
export class Positions {
  private rootTags: StartTagToken[] | null = null;

  constructor(private readonly source: string) {}

  of(holder: Holder | Nested): ToSource {
    if (holder.type === 'comment') {
      const { start, end, text } = holder.node;
      return this.map({ start: start + '<!--'.length, end }, text, 'raw');
    }
    const { element } = holder;
    if (holder.type === 'text') {
      const { node } = holder;
      if (element.namespace !== 'html') return this.map(node, node.text, 'foreign');
      // XHTML leaves the marks of a CDATA section out.
      return this.map(node, node.text, node.text.includes('<![CDATA[') ? 'raw' : 'sections');
    }
    const { node } = holder;
    const value = this.inOwnTag(element, node) ?? this.inRepeatedTag(element, node);
    if (value !== null) return this.map(value, node.value, 'attribute');
    // The attribute was added to the tree after parsing.
    return () => ({ start: element.start, end: element.start });
  }

  private map(written: Span, text: string, writing: Writing): ToSource {
    // Decoding only ever shortens text, so one as long as its source maps onto it one to one.
    if (text.length === written.end - written.start) {
      return ({ start, end }) => ({ start: written.start + start, end: written.start + end });
    }
    const offsets = new OffsetMap(this.source.slice(written.start, written.end), writing);
    const inSource = (offset: number) => Math.min(written.start + offset, written.end);
    return ({ start, end }) => ({
      start: inSource(offsets.start(start)),
      end: inSource(end > start ? offsets.end(end) : offsets.start(end)),
    });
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
