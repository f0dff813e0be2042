// The rules of "in body" for forms and their controls.
// https://html.spec.whatwg.org/#parsing-main-inbody

import { keyword } from '@x/html-core/nodes';
import type { EndTagToken, StartTagToken } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { closeElement, closeParagraph } from '../builder/closing.js';
import { insertElement, insertVoidElement, reconstructFormatting } from '../builder/insertion.js';
import type { OpenElement } from '../builder/open-elements.js';
import { SelectedContent } from '../builder/selectedcontent.js';
import { Is, Tag } from '../builder/tags.js';
import { setEndTag } from '../tree/nodes.js';

export function formStartTag(b: Builder, token: StartTagToken): void {
  if (refusesForm(b)) return;
  closeParagraph(b);
  insertForm(b, token);
}

/** Whether a `<form>` has to be dropped, because the last one has had no end tag. */
export function refusesForm(b: Builder): boolean {
  if (b.form === null || b.inTemplateContents) return false;
  b.errors?.nested(b.form);
  return true;
}

export function insertForm(b: Builder, token: StartTagToken): OpenElement {
  const form = insertElement(b, token, Tag.Form);
  if (!b.inTemplateContents) b.form = form;
  return form;
}

/** Outside templates, `</form>` closes the form and leaves open what is inside it. */
export function formEndTag(b: Builder, token: EndTagToken): void {
  if (b.inTemplateContents) {
    closeElement(b, b.open.inScope(Tag.Form), token);
    return;
  }
  const { form } = b;
  b.form = null;
  if (!form?.isOpen || b.open.reach(form, Is.ScopeBoundary) === undefined) {
    b.errors?.strayEndTag(token);
    return;
  }
  b.open.generateImpliedEndTags();
  if (b.open.current !== form) b.errors?.misnestedForm();
  setEndTag(form.element, token.start, token.end);
  b.open.remove(form);
}

export function buttonStartTag(b: Builder, token: StartTagToken): void {
  closeOuter(b, Tag.Button);
  reconstructFormatting(b);
  insertElement(b, token, Tag.Button);
  b.framesetOk = false;
}

export function inputStartTag(b: Builder, token: StartTagToken): void {
  if (isInSelectFragment(b)) return;
  closeOuter(b, Tag.Select);
  reconstructFormatting(b);
  insertVoidElement(b, token);
  if (b.framesetOk && !isHiddenInput(token)) b.framesetOk = false;
}

export function isHiddenInput(token: StartTagToken): boolean {
  return keyword(token, 'type') === 'hidden';
}

export function selectStartTag(b: Builder, token: StartTagToken): void {
  if (isInSelectFragment(b) || closeOuter(b, Tag.Select)) return;
  reconstructFormatting(b);
  insertElement(b, token, Tag.Select);
  b.framesetOk = false;
  b.selectedContent ??= new SelectedContent(b);
}

/** `<option>` and `<optgroup>`. */
export function optionStartTag(b: Builder, token: StartTagToken, tag: Tag): void {
  if (!closeOptions(b, tag) && b.open.current.tag === Tag.Option) b.open.pop();
  reconstructFormatting(b);
  const { element } = insertElement(b, token, tag);
  if (tag === Tag.Option) b.selectedContent?.optionInserted(element);
}

export function selectedcontentStartTag(b: Builder, token: StartTagToken): void {
  reconstructFormatting(b);
  const { element } = insertElement(b, token, Tag.Selectedcontent);
  b.selectedContent?.displayInserted(element);
}

/** In a select, `<option>` ends an option; `<optgroup>` and `<hr>` a group too. False outside one. */
export function closeOptions(b: Builder, tag: Tag): boolean {
  const { open } = b;
  if (open.inScope(Tag.Select) === undefined) return false;
  open.generateImpliedEndTags(tag === Tag.Option ? Tag.Optgroup : Tag.None);
  if (b.errors !== null) {
    const group = tag === Tag.Option ? undefined : open.inScope(Tag.Optgroup);
    const outer = open.inScope(Tag.Option) ?? group;
    if (outer !== undefined) b.errors.nested(outer);
  }
  return true;
}

/** Closes an element that cannot hold the start tag being processed. False if there is none. */
function closeOuter(b: Builder, tag: Tag): boolean {
  const outer = b.open.inScope(tag);
  if (outer === undefined) return false;
  b.errors?.nested(outer);
  b.open.popThrough(outer);
  return true;
}

function isInSelectFragment(b: Builder): boolean {
  if (b.context?.tag !== Tag.Select) return false;
  b.errors?.misplaced('inside <select>');
  return true;
}
