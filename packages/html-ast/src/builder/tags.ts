// The elements that tree construction has rules for, as numbers, and their categories as bits.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { HEADINGS, TABLE_STRUCTURE } from '@x/html-core/elements';
import { interned } from '@x/html-core/engine';
import {
  FOREIGN_BREAKOUTS,
  FORMATTING,
  SCOPE_BOUNDARIES,
  SPECIAL,
  TABLE_PARTS,
} from '@x/html-core/parsing';

/** In the order of `NAMES`. Any other name gets a number from `Count` up. */
// biome-ignore format: a list of words reads best in rows
export const enum Tag {
  /** What text, the end of input and formatting markers have. */
  None,
  A, B, Big, Code, Em, Font, I, Nobr, S, Small, Strike, Strong, Tt, U,
  Address, Applet, Area, Article, Aside, Base, Basefont, Bgsound, Blockquote, Body, Br, Button,
  Caption, Center, Col, Colgroup, Dd, Details, Dialog, Dir, Div, Dl, Dt, Embed, Fieldset,
  Figcaption, Figure, Footer, Form, Frame, Frameset, H1, H2, H3, H4, H5, H6, Head, Header,
  Hgroup, Hr, Html, Iframe, Image, Img, Input, Keygen, Li, Link, Listing, Main, Malignmark,
  Marquee, Math, Menu, Meta, Mglyph, Nav, Noembed, Noframes, Noscript, Object, Ol, Optgroup,
  Option, P, Param, Plaintext, Pre, Rb, Rp, Rt, Rtc, Ruby, Script, Search, Section, Select,
  Selectedcontent, Source, Span, Style, Sub, Summary, Sup, Svg, Table, Tbody, Td, Template,
  Textarea, Tfoot, Th, Thead, Title, Tr, Track, Ul, Var, Wbr, Xmp,
  Count,
}

const NAMES = `
  a b big code em font i nobr s small strike strong tt u
  address applet area article aside base basefont bgsound blockquote body br button caption
  center col colgroup dd details dialog dir div dl dt embed fieldset figcaption figure footer
  form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html iframe image img input
  keygen li link listing main malignmark marquee math menu meta mglyph nav noembed noframes
  noscript object ol optgroup option p param plaintext pre rb rp rt rtc ruby script search
  section select selectedcontent source span style sub summary sup svg table tbody td template
  textarea tfoot th thead title tr track ul var wbr xmp`;

/** The formatting elements come first, so a table of them is this short. */
export const FORMATTING_TAGS = Tag.U + 1;

/** What an open element is. The last few are set on single elements rather than on their tag. */
export const enum Is {
  Html = 1 << 0,
  /** https://html.spec.whatwg.org/#special */
  Special = 1 << 1,
  /** https://html.spec.whatwg.org/#has-an-element-in-scope */
  ScopeBoundary = 1 << 2,
  /** Special, and not passed by an `<li>`, `<dd>` or `<dt>` that looks for an item to close. */
  ItemBoundary = 1 << 3,
  /** https://html.spec.whatwg.org/#generate-implied-end-tags */
  ImpliedEnd = 1 << 4,
  /** Closing it without its end tag is no error. */
  OptionalEnd = 1 << 5,
  Heading = 1 << 6,
  /** Content that does not belong in it is foster-parented. */
  TableStructure = 1 << 7,
  /** Can only stand inside a table. */
  TablePart = 1 << 8,
  /** Its start tag ends SVG and MathML. */
  ForeignBreakout = 1 << 9,
  /** In body, its end tag does more than pop it, even if it is the current node. */
  ComplexEnd = 1 << 10,
  /** Something has to be done when it leaves the stack. */
  Watched = 1 << 11,
  /** SVG or MathML, or the root of a fragment that stands for such an element. */
  Foreign = 1 << 12,
  /** https://html.spec.whatwg.org/#html-integration-point */
  HtmlIntegrationPoint = 1 << 13,
  /** https://html.spec.whatwg.org/#mathml-text-integration-point */
  TextIntegrationPoint = 1 << 14,
  /** Has been checked for a missing end tag. */
  Checked = 1 << 15,
}

const IMPLIED_END = /* @__PURE__ */ words('dd dt li optgroup option p rb rp rt rtc');

const MANY_NAMES = 256;
const SLOTS = 1024;
/** Interned like the tokenizer's names, so that they match by identity. */
const NAME_OF_TAG = /* @__PURE__ */ ['', ...splitOnWhitespace(NAMES)].map(interned);
const TAG_IN_SLOT = /* @__PURE__ */ slotTable();
const FLAGS = /* @__PURE__ */ flagTable([
  [Is.Special, SPECIAL],
  [Is.ItemBoundary, [...SPECIAL].filter((name) => !['address', 'div', 'p'].includes(name))],
  [Is.ScopeBoundary, SCOPE_BOUNDARIES],
  [Is.ImpliedEnd | Is.OptionalEnd, IMPLIED_END],
  [Is.OptionalEnd, ['body', 'head', 'html']],
  [Is.Heading, HEADINGS],
  [Is.TableStructure, TABLE_STRUCTURE],
  [Is.ForeignBreakout, FOREIGN_BREAKOUTS],
  [Is.ComplexEnd, [...FORMATTING, ...words('applet body form html marquee object table template')]],
  [Is.TablePart | Is.OptionalEnd | Is.ComplexEnd, TABLE_PARTS],
  [Is.Watched, ['option', 'template']],
]);

/** The categories of an HTML element. */
export function flagsOf(tag: Tag): Is {
  return tag < Tag.Count ? (FLAGS[tag] as Is) : Is.Html;
}

/** Numbers the tag names of one document. Names are those of tokens, so in lower case. */
export class TagNumbers {
  private others: Map<string, Tag> | null = null;
  /** Numbers that have been given back. */
  private free: Tag[] | null = null;
  private crowded = MANY_NAMES;

  html(name: string): Tag {
    return knownTag(name) || this.other(name);
  }

  /** A foreign element never matches the HTML element of the same name. */
  foreign(name: string): Tag {
    return this.other(` ${name}`);
  }

  /** Once there are many names, takes back their numbers, so that an endless page needs no more. */
  forgetUnless(isInUse: (tag: Tag) => boolean): void {
    const { others } = this;
    if (others === null || others.size < this.crowded) return;
    this.free ??= [];
    for (const [key, tag] of others) {
      if (!isInUse(tag) && others.delete(key)) this.free.push(tag);
    }
    this.crowded = MANY_NAMES + 2 * others.size;
  }

  private other(key: string): Tag {
    this.others ??= new Map();
    let tag = this.others.get(key);
    if (tag === undefined) {
      tag = this.free?.pop() ?? Tag.Count + this.others.size;
      this.others.set(key, tag);
    }
    return tag;
  }
}

/** `None` for a name without rules of its own. This is inlined, where a Map would be a call. */
export function knownTag(name: string): Tag {
  for (let slot = slotOf(name); ; slot = (slot + 1) & (SLOTS - 1)) {
    const tag = TAG_IN_SLOT[slot] as Tag;
    if (tag === Tag.None || NAME_OF_TAG[tag] === name) return tag;
  }
}

function slotOf(name: string): number {
  const { length } = name;
  return (name.charCodeAt(0) * 31 + name.charCodeAt(length - 1) * 7 + length * 113) & (SLOTS - 1);
}

function slotTable(): Uint8Array {
  const slots = new Uint8Array(SLOTS);
  for (let tag = Tag.None + 1; tag < Tag.Count; tag++) {
    let slot = slotOf(NAME_OF_TAG[tag] as string);
    while (slots[slot] !== Tag.None) slot = (slot + 1) & (SLOTS - 1);
    slots[slot] = tag;
  }
  return slots;
}

function flagTable(categories: [Is, Iterable<string>][]): Uint16Array {
  const flags = new Uint16Array(Tag.Count).fill(Is.Html);
  for (const [category, names] of categories) {
    for (const name of names) (flags[knownTag(name)] as Is) |= category;
  }
  return flags;
}
