// The part that each element plays in the outline.
import type { Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { BLOCKS, HEADINGS } from '@x/html-core/elements';
import { Mark } from './types.js';

export const enum Part {
  Inline,
  /** Has lines of its own. */
  Block,
  Break,
  /** Is copied whole, and has no text that counts. */
  Embed,
  /** Takes input, so nothing in it is content. */
  Field,
  Ignored,
}

export interface Traits {
  part: Part;
  marks: number;
  /** 1 to 6 for a heading. */
  level: number;
  /** Whether only its attributes could hide it or change what it shows. */
  isOrdinary: boolean;
  isCode: boolean;
}

const PARTS: [Part, Iterable<string>][] = [
  [Part.Block, BLOCKS],
  [Part.Block, ['tr', 'td', 'th']],
  [Part.Break, ['br']],
  [
    Part.Embed,
    ['img', 'picture', 'video', 'audio', 'iframe', 'embed', 'object', 'svg', 'math', 'hr'],
  ],
  [Part.Field, ['input', 'select', 'textarea']],
  [Part.Ignored, ['canvas', 'frameset', 'head', 'map', 'meter', 'progress', 'script']],
  [Part.Ignored, ['link', 'meta', 'style', 'template']],
];

const MARKS: [Mark, string][] = [
  [Mark.Navigation, 'nav search'],
  [Mark.Aside, 'aside'],
  [Mark.Footer, 'footer'],
  [Mark.Header, 'header'],
  [Mark.Main, 'main'],
  [Mark.Article, 'article'],
  [Mark.Form, 'form'],
  [Mark.Item, 'li dt dd'],
  [Mark.Table, 'table'],
  [Mark.Quote, 'blockquote'],
  [Mark.Figure, 'figure'],
  [Mark.Caption, 'figcaption'],
  [Mark.Code, 'pre listing xmp plaintext'],
  [Mark.Dialog, 'dialog'],
  [Mark.Control, 'button label'],
];

const ROLE_MARKS = new Map([
  ['navigation', Mark.Navigation],
  ['menu', Mark.Navigation],
  ['menubar', Mark.Navigation],
  ['search', Mark.Navigation],
  ['complementary', Mark.Aside],
  ['banner', Mark.Header],
  ['main', Mark.Main],
  ['article', Mark.Article],
  ['button', Mark.Control],
]);

const ORDINARY = `a abbr article aside b blockquote br button center code dd div dl dt em figcaption
  figure font footer h1 h2 h3 h4 h5 h6 header i img label li main nav ol p section small span strong
  sub sup table tbody td th time tr u ul`;

const PLAIN: Traits = { part: Part.Inline, marks: 0, level: 0, isOrdinary: false, isCode: false };

/** All that is known of a tag in one place, so that an element costs one look-up. */
const TRAITS = /* @__PURE__ */ collectTraits();

function collectTraits(): Map<string, Traits> {
  const traits = new Map<string, Traits>();
  const add = (tag: string, more: Partial<Traits>) =>
    traits.set(tag, { ...PLAIN, ...traits.get(tag), ...more });
  for (const [part, tags] of PARTS) for (const tag of tags) add(tag, { part });
  for (const [marks, tags] of MARKS) for (const tag of splitOnWhitespace(tags)) add(tag, { marks });
  for (const tag of HEADINGS) add(tag, { marks: Mark.Heading, level: Number(tag.slice(1)) });
  for (const tag of splitOnWhitespace(ORDINARY)) add(tag, { isOrdinary: true });
  for (const tag of splitOnWhitespace('code pre tt var')) add(tag, { isCode: true });
  return traits;
}

export function traitsOf({ tagName }: Element): Traits {
  return TRAITS.get(tagName) ?? PLAIN;
}

export function marksOfRole(role: string): number {
  return ROLE_MARKS.get(role) ?? 0;
}
