import type { Builder } from '../builder/builder.js';
import { Mode, type ModeToken, type Step } from '../builder/mode.js';
import { Tag } from '../builder/tags.js';
import { belongsInHead, ignoreEndTag, isTablePart } from './common.js';
import { inBody } from './in-body.js';
import { headStartTag, templateEndTag } from './in-head.js';

/** https://html.spec.whatwg.org/#parsing-main-intemplate */
export function inTemplate(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'endTag') {
    return tag === Tag.Template ? templateEndTag(b, token) : ignoreEndTag(b, token);
  }
  if (token.type !== 'startTag') return inBody(b, token, tag);
  if (belongsInHead(tag)) return headStartTag(b, token, tag);

  // The first other start tag decides what kind of content the template has.
  const mode = modeAround(tag);
  b.templateModes[b.templateModes.length - 1] = mode;
  return b.reprocessIn(mode);
}

function modeAround(tag: Tag): Mode {
  switch (tag) {
    case Tag.Col:
      return Mode.InColumnGroup;
    case Tag.Tr:
      return Mode.InTableBody;
    case Tag.Td:
    case Tag.Th:
      return Mode.InRow;
    default:
      return isTablePart(tag) ? Mode.InTable : Mode.InBody;
  }
}
