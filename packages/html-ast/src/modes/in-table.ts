import type { EndTagToken, StartTagToken, TextToken } from '@x/html-tokenizer';
import { isAllWhitespace } from '../ascii.js';
import type { Builder } from '../builder/builder.js';
import {
  insertElement,
  insertImplied,
  insertText,
  insertVoidElement,
} from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { resetMode } from '../builder/reset-mode.js';
import { Is, Tag } from '../builder/tags.js';
import { clearToTableStructure, ignore, ignoreEndTag, isTablePart } from './common.js';
import { dropNulls, inBody } from './in-body.js';
import { insertForm, isHiddenInput, refusesForm } from './in-body-forms.js';
import { headStartTag, templateEndTag } from './in-head.js';

/** https://html.spec.whatwg.org/#parsing-main-intable */
export function inTable(b: Builder, token: ModeToken, tag: Tag): Step {
  switch (token.type) {
    case 'text':
      return takesTableText(b) ? inTableText(b, token) : anythingElse(b, token, tag);
    case 'startTag':
      return startTag(b, token, tag);
    case 'endTag':
      return endTag(b, token, tag);
    case 'end':
      return inBody(b, token, tag);
  }
}

function takesTableText({ open: { current } }: Builder): boolean {
  return (current.flags & Is.TableStructure) !== 0 || current.tag === Tag.Template;
}

/** https://html.spec.whatwg.org/#parsing-main-intabletext */
function inTableText(b: Builder, token: TextToken): Step {
  if (b.mayHaveNull && !dropNulls(token)) return Step.Done;
  if (!isAllWhitespace(token.text)) return anythingElse(b, token, Tag.None);
  insertText(b, token);
  return Step.Done;
}

function startTag(b: Builder, token: StartTagToken, tag: Tag): Step {
  if (isTablePart(tag)) return tablePart(b, token, tag);
  switch (tag) {
    case Tag.Table:
      return nestedTable(b);
    case Tag.Style:
    case Tag.Script:
    case Tag.Template:
      return headStartTag(b, token, tag);
    case Tag.Input:
      if (!isHiddenInput(token)) break;
      b.errors?.inTable();
      insertVoidElement(b, token);
      return Step.Done;
    case Tag.Form:
      if (refusesForm(b)) return Step.Done;
      b.errors?.inTable();
      insertForm(b, token);
      b.open.popWith({ start: token.end, end: token.end });
      return Step.Done;
  }
  return anythingElse(b, token, tag);
}

function tablePart(b: Builder, token: StartTagToken, tag: Tag): Step {
  clearToTableStructure(b);
  switch (tag) {
    case Tag.Caption:
      b.formatting.pushMarker();
      insertElement(b, token, tag);
      return b.switchTo(Mode.InCaption);
    case Tag.Colgroup:
      insertElement(b, token, tag);
      return b.switchTo(Mode.InColumnGroup);
    case Tag.Col:
      insertImplied(b, 'colgroup');
      return b.reprocessIn(Mode.InColumnGroup);
    case Tag.Tbody:
    case Tag.Tfoot:
    case Tag.Thead:
      insertElement(b, token, tag);
      return b.switchTo(Mode.InTableBody);
    default:
      insertImplied(b, 'tbody');
      return b.reprocessIn(Mode.InTableBody);
  }
}

function nestedTable(b: Builder): Step {
  const table = b.open.inTableScope(Tag.Table);
  if (table === undefined) return ignore(b, 'in a table outside its cells');
  b.errors?.nested(table);
  b.open.popThrough(table);
  resetMode(b);
  return Step.Reprocess;
}

function endTag(b: Builder, token: EndTagToken, tag: Tag): Step {
  if (tag === Tag.Template) return templateEndTag(b, token);
  if (isTablePart(tag) || tag === Tag.Body || tag === Tag.Html) return ignoreEndTag(b, token);
  if (tag !== Tag.Table) return anythingElse(b, token, tag);

  const table = b.open.inTableScope(tag);
  if (table === undefined) return ignoreEndTag(b, token);
  b.open.close(table, token);
  resetMode(b);
  return Step.Done;
}

function anythingElse(b: Builder, token: ModeToken, tag: Tag): Step {
  b.fosterParenting = true;
  const step = inBody(b, token, tag);
  b.fosterParenting = false;
  b.errors?.inTable();
  return step;
}
