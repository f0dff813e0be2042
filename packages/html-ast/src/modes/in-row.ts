import type { Builder } from '../builder/builder.js';
import { insertElement } from '../builder/insertion.js';
import { Mode, type ModeToken, type Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import {
  clearToTableStructure,
  ignore,
  ignoreEndTag,
  isTablePart,
  isTableSection,
} from './common.js';
import { inTable } from './in-table.js';

/** https://html.spec.whatwg.org/#parsing-main-intr */
export function inRow(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'startTag') {
    if (tag === Tag.Td || tag === Tag.Th) {
      clearToTableStructure(b);
      insertElement(b, token, tag);
      b.formatting.pushMarker();
      return b.switchTo(Mode.InCell);
    }
    if (isTablePart(tag)) return closeRow(b);
  } else if (token.type === 'endTag') {
    if (tag === Tag.Tr) {
      const row = b.open.inTableScope(tag);
      if (row === undefined) return ignoreEndTag(b, token);
      b.open.close(row, token);
      return b.switchTo(Mode.InTableBody);
    }
    if (tag === Tag.Table || (isTableSection(tag) && b.open.inTableScope(tag))) return closeRow(b);
  }
  return inTable(b, token, tag);
}

function closeRow(b: Builder): Step {
  const row = b.open.inTableScope(Tag.Tr);
  if (row === undefined) return ignore(b, 'among table cells');
  b.open.popThrough(row);
  return b.reprocessIn(Mode.InTableBody);
}
