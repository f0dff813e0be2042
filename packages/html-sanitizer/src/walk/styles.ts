// What `styles` keeps of a `style` attribute.
import { words } from '@x/html-core/ascii';
import {
  type CSSToken,
  type Declaration,
  declarationsIn,
  spellValue,
  TokenType,
  tokensOf,
} from '@x/html-style/css';
import type { Settings } from '../policy/config.js';
import type { Removal } from './removals.js';
import { objectionToStyleSheet } from './safety.js';

/** Those that work only on their arguments. `var()`, `attr()` and the like would read the page. */
const FUNCTIONS = /* @__PURE__ */ words(`rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix
  light-dark calc clamp max min fit-content minmax repeat url image-set type
  linear-gradient radial-gradient conic-gradient repeating-linear-gradient repeating-radial-gradient
  repeating-conic-gradient matrix rotate scale scalex scaley skew skewx skewy translate translatex
  translatey blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia
  circle ellipse inset polygon rect cubic-bezier steps`);

/** A negative length in these moves an element out of its place. */
const MOVES = /^(?:margin|text-indent)/;

const EVERY_PROPERTY = { has: (name: string) => name !== '' };

/** What stays of a style, and why each other declaration goes. */
export interface FilteredStyle {
  kept: string;
  removed: [property: string, reason: Removal['reason']][];
}

export function filterStyle(style: string, settings: Settings): FilteredStyle {
  const kept: string[] = [];
  const removed: FilteredStyle['removed'] = [];
  for (const declaration of declarationsIn(style, EVERY_PROPERTY)) {
    const { property, value, isImportant } = declaration;
    let text = isAllowed(declaration, settings) ? spellValue(value, FUNCTIONS) : null;
    const objection = text === null ? 'policy' : objectionToStyleSheet(text, settings);
    if (objection !== null) {
      removed.push([property, objection]);
      text = text !== null && property === 'background' ? colourOf(text) : null;
    }
    if (text !== null) kept.push(`${property}:${text}${isImportant ? ' !important' : ''}`);
  }
  return { kept: kept.join(';'), removed };
}

function isAllowed({ property, value }: Declaration, { styles, contain }: Settings): boolean {
  if (!styles?.has(property)) return false;
  return !(contain && MOVES.test(property) && value.some(mayBeNegative));
}

function mayBeNegative([type, written]: CSSToken): boolean {
  return type === TokenType.Function || written.startsWith('-');
}

/** A background without its picture, since text may be unreadable without the colour behind it. */
function colourOf(background: string): string | null {
  const rest = background.replace(/url\('[^']*'\)/g, 'none');
  const holdsString = [...tokensOf(rest)].some(([type]) => type === TokenType.String);
  return rest === 'none' || holdsString || rest.includes('url(') ? null : rest;
}
