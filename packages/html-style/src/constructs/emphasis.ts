// What a reader sees as bold or italic. Word processors say that in `style`, and even undo a `<b>` there.
import { words } from '@x/html-core/ascii';
import { attribute, type Element, htmlName } from '@x/html-core/nodes';
import { declarationsIn, wordsOf } from '../css/declarations.js';

/** What an element does to its text. Where a field is missing, the text stays as it is around it. */
export interface Emphasis {
  bold?: boolean;
  italic?: boolean;
  /** False only undoes the element's own line. One that an ancestor draws goes through all the same. */
  struck?: boolean;
  /** `baseline` only undoes the element's own `<sup>` or `<sub>`. */
  script?: 'super' | 'sub' | 'baseline';
}

const NONE: Emphasis = {};

const BOLD = /* @__PURE__ */ words('b strong');
const ITALIC = /* @__PURE__ */ words('cite dfn em i var');
const STRUCK = /* @__PURE__ */ words('del s strike');

const PROPERTIES = /* @__PURE__ */ words(
  'font font-weight font-style text-decoration text-decoration-line vertical-align',
);
const MAY_MATTER = /font(?:-weight|-style|\s*:)|line-through|vertical-align\s*:\s*(?:su|baseline)/i;

/** What an element's tag and `style` do together. Headings and `<th>` are not counted as bold. */
export function emphasisOf(element: Element): Emphasis {
  const name = htmlName(element);
  const byTag: Emphasis = {};
  if (BOLD.has(name)) byTag.bold = true;
  if (ITALIC.has(name)) byTag.italic = true;
  if (STRUCK.has(name)) byTag.struck = true;
  if (name === 'sup' || name === 'sub') byTag.script = name === 'sup' ? 'super' : name;
  return { ...byTag, ...emphasisIn(attribute(element, 'style') ?? '') };
}

/** What a `style` attribute does. The same text gives the same answer, so a caller may keep it. */
export function emphasisIn(style: string): Emphasis {
  if (!MAY_MATTER.test(style)) return NONE;
  const normal: Emphasis = {};
  const important: Emphasis = {};
  for (const { property, value, isImportant } of declarationsIn(style, PROPERTIES)) {
    Object.assign(isImportant ? important : normal, meaningOf(property, wordsOf(value)));
  }
  return Object.assign(normal, important);
}

function meaningOf(property: string, value: string): Emphasis {
  if (/^(?:inherit|unset|revert)|var\(/.test(value)) return NONE;
  switch (property) {
    case 'font-weight':
      if (/^(?:normal|lighter|initial)$/.test(value)) return { bold: false };
      if (/^bold(?:er)?$/.test(value)) return { bold: true };
      return /^[\d.]+$/.test(value) ? { bold: Number(value) >= 600 } : NONE;
    case 'font-style':
      return { italic: /^(?:italic|oblique)/.test(value) };
    case 'font':
      return {
        bold: /(?:^| )(?:bold(?:er)?|[6-9]\d\d) /.test(value),
        italic: /(?:^| )(?:italic|oblique) /.test(value),
      };
    case 'vertical-align':
      return { script: value === 'super' || value === 'sub' ? value : 'baseline' };
    default:
      return { struck: value.includes('line-through') };
  }
}
