// The URLs in a template's blocks that `relink` cannot reach, and so has to warn of.
import type { Document, Fragment } from '@x/html-ast';
import { codeNote, templateNote } from '@x/html-core/markup';
import type { Link } from '@x/html-links';
import { attributeSpans } from '@x/html-tokenizer';

/** For each link of a page in turn, the values in its place that no rewrite will get to see. */
export function outOfReachIn(root: Document | Fragment): (link: Link) => string[] {
  let previous: Link | undefined;
  return (link) => {
    const isFirst = link.element !== previous?.element || link.attribute !== previous.attribute;
    previous = link;
    const values = isFirst ? otherValues(link, root) : [];
    return startsWithBlock(link) ? [link.raw, ...values] : values;
  };
}

/** As in `{% if de %}/de{% endif %}/about`, where no one place is the start of the URL. */
function startsWithBlock({ element, attribute, raw, url }: Link): boolean {
  if (url !== null) return false;
  const node =
    attribute === null
      ? element.children.find((child) => child.type === 'text')
      : element.attributes.find(({ name }) => name === attribute);
  if (node === undefined) return false;
  const text = 'value' in node ? node.value : node.text;
  const code = codeNote(node)?.spans ?? [];
  return code.some(({ start, end, steps }) => steps && raw.startsWith(text.slice(start, end)));
}

/** Of an attribute that is written in several branches, the tree has only the first. */
function otherValues({ element, attribute, start }: Link, root: Document | Fragment): string[] {
  const markup = templateNote(root)?.markup;
  // The element of a link in a `srcdoc` or a comment has the offsets of that markup.
  const isInTag = element.start < start && start < element.contentStart;
  if (markup === undefined || !isInTag) return [];
  const tagIn = (text: string) => text.slice(element.start, element.contentStart);
  if (tagIn(markup) === tagIn(root.source)) return [];
  return attributeSpans(markup, element.start).flatMap(({ name, value, isDuplicate }) =>
    isDuplicate && value && name === attribute ? root.source.slice(value.start, value.end) : [],
  );
}
