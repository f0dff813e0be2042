// Steps for closing elements that several insertion modes use.
import type { EndTagToken } from '@x/html-tokenizer';
import type { Builder } from './builder.js';
import type { OpenElement } from './open-elements.js';
import { Is, Tag } from './tags.js';

/**
 * Closes the element that an end tag matches, and all inside it. False if it matches none.
 * Generating implied end tags first, as the standard does, would only decide what is an error.
 */
export function closeElement(
  b: Builder,
  open: OpenElement | undefined,
  token: EndTagToken,
): boolean {
  if (open === undefined) {
    b.errors?.strayEndTag(token);
    return false;
  }
  b.errors?.unclosedInside(open);
  b.open.close(open, token);
  return true;
}

/** Closes an element that has no end tag, and all inside it. */
export function closeImplicitly(b: Builder, open: OpenElement): void {
  b.errors?.unclosedInside(open);
  b.open.popThrough(open);
}

/** https://html.spec.whatwg.org/#close-a-p-element */
export function closeParagraph(b: Builder): void {
  if (b.open.topmost(Tag.P) === undefined) return;
  const paragraph = b.open.inButtonScope(Tag.P);
  if (paragraph !== undefined) closeImplicitly(b, paragraph);
}

/** What "any other end tag" in body matches: nothing that has a special element inside it. */
export function matchOtherEndTag(b: Builder, tag: Tag): OpenElement | undefined {
  return b.open.reach(b.open.topmost(tag), Is.Special);
}
