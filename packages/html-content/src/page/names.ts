// What authors call their elements. These words are English in pages of every language.

import type { Element } from '@x/html-ast';
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { codeAt } from '@x/html-core/engine';
import { mix } from './text.js';
import { type Box, Mark, type Name } from './types.js';

const enum Char {
  Space = 0x20,
  UpperA = 0x41,
  UpperZ = 0x5a,
  LowerA = 0x61,
  LowerZ = 0x7a,
}

/** Past this, a class is a list of styles and says nothing of what the element is for. */
const MAX_LENGTH = 160;

/** The letters between its digits are no words, though they may spell "ad". */
const HASH = /[\da-f]{16,}/g;

/** Keeps a word in a name apart from the same word in a text. */
const SEED = 1;

const CUES: [Mark, string][] = [
  [Mark.Comments, 'comment comments commentlist disqus respond kommentar kommentare'],
  [Mark.Consent, 'cookie cookies consent gdpr cookiebanner cookienotice cmpbox'],
  [Mark.Share, 'share shares sharing sharedaddy sharebar sharer social socials'],
  [Mark.Related, 'related relatedposts recommended similar trending upsell recirc'],
  [
    Mark.Advert,
    'ad ads advert adverts advertisement advertising adsbygoogle sponsor sponsored werbung anzeige',
  ],
  [Mark.Byline, 'byline author authors autor bio dateline postmeta meta date tags'],
  [Mark.Signup, 'newsletter subscribe subscription signup login cta promo paywall'],
  [Mark.Menu, 'nav navbar navigation menu breadcrumb breadcrumbs pagination pager toc catlinks'],
  [Mark.Sidebar, 'sidebar aside rail'],
  [Mark.Caption, 'caption figcaption thumbcaption gallerytext credit credits'],
  [Mark.Thread, 'forum thread topic message postbody postbit reply answer discussion'],
  [Mark.Product, 'product products price'],
  [Mark.Footer, 'footer contentinfo'],
  [Mark.Dialog, 'modal popup dialog alertdialog'],
];

/** Older pages nest these as newer ones do `<div>`. */
const LAYOUT = /* @__PURE__ */ words('center font table tbody td tr');

const CUE_BY_WORD = /* @__PURE__ */ cuesByWord();

/** A class such as `tag-cookies` or `has-sidebar` does not say what the element is. */
const QUALIFIERS = /* @__PURE__ */ hashes('category tag has no with without');

function hashes(list: string): number[] {
  return splitOnWhitespace(list).map(hashOf);
}

function hashOf(word: string): number {
  let hash = SEED;
  for (let i = 0; i < word.length; i++) hash = mix(hash, codeAt(word, i));
  return hash;
}

function cuesByWord(): Map<number, Mark> {
  return new Map(CUES.flatMap(([mark, list]) => hashes(list).map((word) => [word, mark])));
}

/** The names of one page. Most elements repeat the name of another, so each is read once. */
export class Names {
  private readonly tags = new Map<string, Name>();
  private readonly names = new Map<string, Name>();

  ofTag(tagName: string): Name {
    let name = this.tags.get(tagName);
    if (!name) {
      // The name of a custom element is made up by the author, as a class is.
      name = tagName.includes('-')
        ? read(tagName)
        : { words: [tagWord(LAYOUT.has(tagName) ? 'div' : tagName)], marks: 0, score: 0 };
      this.tags.set(tagName, name);
    }
    return name;
  }

  ofAttributes({ element, className, isLabelled }: Box, withoutId: boolean): Name | null {
    const text = isLabelled ? namesOf(element, withoutId) : className;
    if (text === '') return null;
    let name = this.names.get(text);
    if (!name) {
      name = read(text);
      this.names.set(text, name);
    }
    return name;
  }

  all(): Name[] {
    return [...this.tags.values(), ...this.names.values()];
  }
}

/** Whether an attribute other than `class` says what an element is. */
export function isLabelling(name: string): boolean {
  return name === 'id' || name === 'rel' || name === 'itemtype' || isNameAttribute(name);
}

function isNameAttribute(name: string): boolean {
  return name === 'class' || name === 'role' || name === 'itemprop' || name === 'data-testid';
}

function namesOf({ attributes }: Element, withoutId: boolean): string {
  let text = '';
  for (const { name, value } of attributes) {
    const isName = name === 'id' ? !withoutId : isNameAttribute(name);
    if (isName) text = text === '' ? value : `${value} ${text}`;
  }
  return text;
}

function tagWord(tagName: string): number {
  return hashOf(`<${tagName}`);
}

/** Splits at anything but a letter, and before the capital in `shareBar`. */
function read(written: string): Name {
  const text = written.slice(0, MAX_LENGTH).replace(HASH, '-');
  const name: Name = { words: [], marks: 0, score: 0 };
  const end = text.length;
  let word = SEED;
  let letters = 0;
  let afterSmall = false;
  let isFirst = true;
  let isQualified = false;
  for (let i = 0; i <= end; i++) {
    const char = i < end ? codeAt(text, i) : Char.Space;
    const isSmall = char >= Char.LowerA && char <= Char.LowerZ;
    const isCapital = char >= Char.UpperA && char <= Char.UpperZ;
    if (letters > 0 && !isSmall && (afterSmall || !isCapital)) {
      if (letters > 1 && !isQualified && !name.words.includes(word)) {
        name.words.push(word);
        name.marks |= CUE_BY_WORD.get(word) ?? 0;
      }
      isQualified ||= isFirst && QUALIFIERS.includes(word);
      isFirst = false;
      word = SEED;
      letters = 0;
    }
    if (isSmall || isCapital) {
      word = mix(word, isSmall ? char : char - Char.UpperA + Char.LowerA);
      letters++;
    } else if (char <= Char.Space) {
      isFirst = true;
      isQualified = false;
    }
    afterSmall = isSmall;
  }
  return name;
}
