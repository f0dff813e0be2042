import type { Builder } from '../builder/builder.js';
import { closeElement, closeImplicitly } from '../builder/closing.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import type { OpenElement } from '../builder/open-elements.js';
import { Tag } from '../builder/tags.js';
import { ignoreEndTag, isTablePart } from './common.js';
import { inBody } from './in-body.js';

/** https://html.spec.whatwg.org/#parsing-main-intd */
export function inCell(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type !== 'endTag') return isTablePart(tag) ? closeCell(b) : inBody(b, token, tag);
  switch (tag) {
    case Tag.Td:
    case Tag.Th:
      if (closeElement(b, b.open.inTableScope(tag), token)) leaveCell(b);
      return Step.Done;
    case Tag.Body:
    case Tag.Caption:
    case Tag.Col:
    case Tag.Colgroup:
    case Tag.Html:
      return ignoreEndTag(b, token);
    case Tag.Table:
    case Tag.Tbody:
    case Tag.Tfoot:
    case Tag.Thead:
    case Tag.Tr:
      return b.open.inTableScope(tag) ? closeCell(b) : ignoreEndTag(b, token);
    default:
      return inBody(b, token, tag);
  }
}

/** https://html.spec.whatwg.org/#close-the-cell */
function closeCell(b: Builder): Step {
  closeImplicitly(b, b.open.topmostOf([Tag.Td, Tag.Th]) as OpenElement);
  leaveCell(b);
  return Step.Reprocess;
}

function leaveCell(b: Builder): void {
  b.formatting.clearToMarker();
  b.mode = Mode.InRow;
}
