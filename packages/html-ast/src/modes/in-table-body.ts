import type { Builder } from '../builder/builder.js';
import { insertElement, insertImplied } from '../builder/insertion.js';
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

/** https://html.spec.whatwg.org/#parsing-main-intbody */
export function inTableBody(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'startTag') {
    if (tag === Tag.Tr) {
      clearToTableStructure(b);
      insertElement(b, token, tag);
      return b.switchTo(Mode.InRow);
    }
    if (tag === Tag.Td || tag === Tag.Th) {
      b.errors?.misplaced('outside a <tr>');
      clearToTableStructure(b);
      insertImplied(b, 'tr');
      return b.reprocessIn(Mode.InRow);
    }
    if (isTablePart(tag)) return closeSection(b);
  } else if (token.type === 'endTag') {
    if (tag === Tag.Table) return closeSection(b);
    if (isTableSection(tag)) {
      const section = b.open.inTableScope(tag);
      if (section === undefined) return ignoreEndTag(b, token);
      b.open.close(section, token);
      return b.switchTo(Mode.InTable);
    }
  }
  return inTable(b, token, tag);
}

function closeSection(b: Builder): Step {
  const section =
    b.open.inTableScope(Tag.Tbody) ??
    b.open.inTableScope(Tag.Thead) ??
    b.open.inTableScope(Tag.Tfoot);
  if (section === undefined) return ignore(b, 'among table rows');
  b.open.popThrough(section);
  return b.reprocessIn(Mode.InTable);
}
