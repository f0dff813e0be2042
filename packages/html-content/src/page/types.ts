// The outline of a page: its shown elements, and its text cut into blocks.
import type { ChildNode, Document, Element, Fragment } from '@x/html-ast';
import type { Footnote } from '@x/html-style/constructs';
import type { Totals } from './totals.js';
import type { WordSet } from './word-set.js';

/** What an element's tag or names say about everything in it. */
export const enum Mark {
  Navigation = 1 << 0,
  Aside = 1 << 1,
  Footer = 1 << 2,
  Header = 1 << 3,
  Main = 1 << 4,
  Article = 1 << 5,
  Form = 1 << 6,
  Item = 1 << 7,
  Table = 1 << 8,
  Quote = 1 << 9,
  Figure = 1 << 10,
  Code = 1 << 11,
  Heading = 1 << 12,
  Folded = 1 << 13,
  Dialog = 1 << 14,
  Link = 1 << 15,
  Control = 1 << 16,
  // The rest come from names, such as a class.
  Comments = 1 << 17,
  Consent = 1 << 18,
  Share = 1 << 19,
  Related = 1 << 20,
  Advert = 1 << 21,
  Byline = 1 << 22,
  Signup = 1 << 23,
  Menu = 1 << 24,
  Sidebar = 1 << 25,
  Caption = 1 << 26,
  Thread = 1 << 27,
  Product = 1 << 28,
  /** A link to the next or the previous page, by its `rel`. */
  Pager = 1 << 29,
}

/** The words of a tag name, or of an element's class, id and so on. Elements share equal ones. */
export interface Name {
  words: number[];
  marks: number;
  /** How much the model takes them for a sign of content. */
  score: number;
}

/** A shown element. */
export interface Box {
  element: Element;
  /** What later passes ask of every element. Going to the element for it takes several times as long. */
  tagName: string;
  className: string;
  href: string | null;
  /** Whether it has an id, a role or another attribute besides its class that says what it is. */
  isLabelled: boolean;
  parent: Box | null;
  /** Its place in `Page.boxes`. */
  index: number;
  /** The place of the next box that is not in it. */
  after: number;
  depth: number;
  /** The nearest box that has lines of its own, which may be this one. */
  container: Box | null;
  /** Its own marks and those that it inherits. */
  marks: number;
  /** The blocks that begin in it are those from `first` up to `end`. */
  first: number;
  end: number;
  /** The nearest ancestor with more blocks. Mere wrappers are passed over. */
  outer: Box | null;
  /** Its tag and its other names, if it holds a whole block. */
  tag: Name | null;
  name: Name | null;
  /** Equal for boxes whose nearest ancestors have the same tags and names. */
  path: number;
  images: number;
  fields: number;
}

/** A text node, or an element that is copied whole, such as an image. */
export interface Leaf {
  node: ChildNode;
  box: Box;
  /** How many boxes begin before it. */
  boxesBefore: number;
  /** Only a style sheet parts it from the text before, so it needs a space. */
  isApart: boolean;
}

/** Counts of characters. Whitespace is left out, and an ideograph counts as several letters. */
export interface TextCounts {
  length: number;
  capitals: number;
  digits: number;
  commas: number;
  stops: number;
  currencies: number;
  symbols: number;
  lastChar: number;
  /** Hashes of the first few words. */
  words: number[];
  /** Equal for equal texts. */
  hash: number;
}

/** The text between two line breaks that markup makes: a paragraph, heading, item or cell. */
export interface Block extends TextCounts {
  leaves: Leaf[];
  /** The innermost box around all of its text. */
  box: Box;
  /** 1 to 6 in a heading, and 0 elsewhere. */
  level: number;
  /** How many text nodes it has. */
  pieces: number;
  links: number;
  linkLength: number;
  /** Where its last link leads. */
  target: Target;
  /** Whether it has a link to the next or the previous page. */
  hasPager: boolean;
  controlLength: number;
  /** How much of it is a listing or inline code. */
  codeLength: number;
}

export const enum Target {
  None,
  SamePage,
  Relative,
  Absolute,
}

/** Images and the like on a line without text. */
export interface Media {
  leaves: Leaf[];
  /** The index of the block that follows. */
  before: number;
}

export interface Page {
  /** The tree that was outlined. */
  root: Document | Fragment;
  /** In document order, so a parent comes before its children. */
  boxes: Box[];
  blocks: Block[];
  media: Media[];
  footnotes: Footnote[];
  names: Name[];
  /** The lengths of the blocks, and of the links in them. */
  text: Totals;
  links: Totals;
  /** The words of the titles in the head. */
  titleWords: WordSet;
  /** The words of its description. */
  summaryWords: WordSet;
  /** The index of the block that gives the page's title, or -1. */
  headline: number;
  /** Its `og:type`, in lower case. */
  type: string;
  /** The host that it says it is on, or an empty string. */
  host: string;
}
