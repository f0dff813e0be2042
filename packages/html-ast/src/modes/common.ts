// Rules that several insertion modes have in the same words.

import type { Element } from '@x/html-core/nodes';
import type { EndTagToken, StartTagToken, TextToken } from '@x/html-tokenizer';
import { isAllWhitespace } from '../ascii.js';
import type { Builder } from '../builder/builder.js';
import { Step } from '../builder/mode.js';
import { onlyWhitespace } from '../builder/split-text.js';
import { flagsOf, Is, Tag } from '../builder/tags.js';

/** Before the body, these end tags count as "anything else". All others are ignored. */
export function impliesBody(endTag: Tag): boolean {
  return endTag === Tag.Body || endTag === Tag.Html || endTag === Tag.Br;
}

/** The start tags that other modes process "using the rules for" in head. */
export function belongsInHead(tag: Tag): boolean {
  switch (tag) {
    case Tag.Base:
    case Tag.Basefont:
    case Tag.Bgsound:
    case Tag.Link:
    case Tag.Meta:
    case Tag.Noframes:
    case Tag.Script:
    case Tag.Style:
    case Tag.Template:
    case Tag.Title:
      return true;
    default:
      return false;
  }
}

export function isTablePart(tag: Tag): boolean {
  return (flagsOf(tag) & Is.TablePart) !== 0;
}

export function isTableSection(tag: Tag): boolean {
  return tag === Tag.Tbody || tag === Tag.Thead || tag === Tag.Tfoot;
}

/**
 * Pops back to the table, section or row whose mode is current, or to what stands in for it.
 * https://html.spec.whatwg.org/#clear-the-stack-back-to-a-table-context
 */
export function clearToTableStructure({ open }: Builder): void {
  while (!(open.current.flags & Is.TableStructure)) {
    if (open.current.tag === Tag.Template || open.current.tag === Tag.Html) return;
    open.pop();
  }
}

export function ignoreEndTag(b: Builder, token: EndTagToken): Step {
  b.errors?.strayEndTag(token);
  return Step.Done;
}

/** Drops a token that is not allowed `where` it is. */
export function ignore(b: Builder, where: string): Step {
  b.errors?.misplaced(where);
  return Step.Done;
}

/** A second `<html>` adds its attributes to the first, in every mode. */
export function repeatedHtmlTag(b: Builder, token: StartTagToken): Step {
  b.errors?.misplaced('once the page has begun');
  if (b.open.topmost(Tag.Template) === undefined) mergeAttributes(b, b.html.element, token);
  return Step.Done;
}

/** Gives `<html>` or `<body>` those attributes of a repeated start tag that it lacks. */
export function mergeAttributes(b: Builder, element: Element, token: StartTagToken): void {
  if (b.reporter !== null) return;
  b.rootAttributeNames ??= new Map();
  const names =
    b.rootAttributeNames.get(element) ?? new Set(element.attributes.map(({ name }) => name));
  b.rootAttributeNames.set(element, names);
  for (const attribute of token.attributes) {
    if (!names.has(attribute.name)) element.attributes.push(attribute);
    names.add(attribute.name);
  }
}

/** Where only whitespace may stand, gives that to `use` and drops the rest of the text. */
export function keepOnlyWhitespace(
  b: Builder,
  token: TextToken,
  where: string,
  use: (b: Builder, whitespace: TextToken) => void,
): Step {
  if (!isAllWhitespace(token.text)) b.errors?.misplaced(where);
  const whitespace = onlyWhitespace(b.source, token);
  if (whitespace !== null) use(b, whitespace);
  return Step.Done;
}
