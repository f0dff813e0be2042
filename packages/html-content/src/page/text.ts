// Measures text in one pass, and without making a string for any word.
import { codeAt, lengthOf } from '@x/html-core/engine';
import { type Block, type Leaf, Mark, type TextCounts } from './types.js';

/** What a block says first is enough to tell a notice from an article. */
const MAX_WORDS = 20;

/** About as many letters as it takes to say what one ideograph or syllable says. */
const IDEOGRAPH_LENGTH = 3;

const enum Kind {
  Unknown,
  Space,
  Letter,
  Capital,
  Digit,
  Ideograph,
  Comma,
  Stop,
  Currency,
  Symbol,
}

const enum Char {
  Zero = 0x30,
  Colon = 0x3a,
  WideColon = 0xff1a,
  /** Setting this bit makes an ASCII or Latin-1 capital small. */
  SmallBit = 0x20,
}

/** These are all that most pages need, and a pattern with `\p` takes milliseconds to compile. */
const COMMON: [Kind, RegExp][] = [
  [Kind.Space, /[\s\u00ad\u200b-\u200f]/],
  [Kind.Comma, /[,;，、；،]/],
  [Kind.Stop, /[.!?。！？．؟।።۔։]/],
  [Kind.Capital, /[A-ZÀ-ÖØ-Þ]/],
  [Kind.Letter, /[a-zªµºß-öø-ÿ]/],
  [Kind.Digit, /[\d²³¹¼-¾]/],
  [Kind.Currency, /[$¢-¥€]/],
  [Kind.Symbol, /[\0-ÿ\u2010-\u2027\u2030-\u205e™←-⇿■-◿]/],
];

/** The kind of each code unit that has been met. A look-up is many times faster than a pattern. */
const kinds = /* @__PURE__ */ new Uint8Array(0x10000);

function kindOf(char: number): Kind {
  return kinds[char] || classify(char);
}

function classify(char: number): Kind {
  const text = String.fromCharCode(char);
  const kind = COMMON.find(([, pattern]) => pattern.test(text))?.[0] ?? rareKindOf(text);
  kinds[char] = kind;
  return kind;
}

function rareKindOf(char: string): Kind {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(char)) return Kind.Ideograph;
  if (/\p{Lu}/u.test(char)) return Kind.Capital;
  if (/[\p{L}\p{M}]/u.test(char)) return Kind.Letter;
  if (/\p{N}/u.test(char)) return Kind.Digit;
  if (/\p{Sc}/u.test(char)) return Kind.Currency;
  return /\p{Cf}/u.test(char) ? Kind.Space : Kind.Symbol;
}

/** Adds a number to a hash. The result has 30 bits, which V8 stores without allocating. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

function emptyCounts(): TextCounts {
  return {
    length: 0,
    capitals: 0,
    digits: 0,
    commas: 0,
    stops: 0,
    currencies: 0,
    symbols: 0,
    lastChar: 0,
    words: [],
    hash: 0,
  };
}

export function hasText(text: string): boolean {
  for (let i = 0, end = lengthOf(text); i < end; i++)
    if (kindOf(codeAt(text, i)) !== Kind.Space) return true;
  return false;
}

export function endsSentence({ lastChar }: TextCounts): boolean {
  return kindOf(lastChar) === Kind.Stop;
}

export function endsWithColon({ lastChar }: TextCounts): boolean {
  return lastChar === Char.Colon || lastChar === Char.WideColon;
}

/** Whether a text cannot be the rest of the word that the counts end with, as in "newsMarch". */
export function startsAnew({ lastChar }: TextCounts, text: string): boolean {
  const [before, after] = [kindOf(lastChar), kindOf(codeAt(text, 0))];
  if (after === Kind.Digit) return before === Kind.Letter;
  const endsWord = before === Kind.Letter || before === Kind.Digit || before === Kind.Stop;
  return endsWord && (after === Kind.Capital || after === Kind.Currency);
}

/** Adds a text to the counts. All digits are alike in a word, so "12" stands for "34" too. */
export function count(counts: TextCounts, text: string, maxWords = MAX_WORDS): void {
  const { words } = counts;
  let { length, hash, lastChar } = counts;
  let word = 0;
  for (let i = 0, end = lengthOf(text); i < end; i++) {
    const char = codeAt(text, i);
    const kind = kindOf(char);
    if (kind !== Kind.Space) {
      length++;
      lastChar = char;
      hash = (hash * 31 + char) & 0xffffff;
    }
    if (kind === Kind.Letter || kind === Kind.Capital || kind === Kind.Digit) {
      if (kind === Kind.Capital) counts.capitals++;
      else if (kind === Kind.Digit) counts.digits++;
      if (words.length < maxWords) {
        word = mix(word, kind === Kind.Digit ? Char.Zero : char | Char.SmallBit);
      }
      continue;
    }
    if (word !== 0) words.push(word);
    word = 0;
    if (kind === Kind.Space) continue;
    if (kind === Kind.Comma) counts.commas++;
    else if (kind === Kind.Stop) counts.stops++;
    else {
      if (kind === Kind.Ideograph) length += IDEOGRAPH_LENGTH - 1;
      else if (kind === Kind.Currency) counts.currencies++;
      else counts.symbols++;
      if (words.length < maxWords) words.push(mix(0, char));
    }
  }
  if (word !== 0) words.push(word);
  counts.length = length;
  counts.hash = hash;
  counts.lastChar = lastChar;
}

/** Hashes of all the words of a text. */
export function wordsOf(text: string): number[] {
  const counts = emptyCounts();
  count(counts, text, Number.POSITIVE_INFINITY);
  return counts.words;
}

/** As it was written, with a space for each line break or image. */
export function textOf({ leaves }: Pick<Block, 'leaves'>): string {
  let text = '';
  for (const leaf of leaves) text += textOfLeaf(leaf);
  return text;
}

/** Where a block's last link leads, as it is written. */
export function hrefOf({ leaves }: Block): string {
  let box = leaves.findLast((leaf) => leaf.box.marks & Mark.Link)?.box ?? null;
  while (box && box.href === null) box = box.parent;
  return box?.href ?? '';
}

export function textOfLeaf({ node, isApart }: Leaf): string {
  if (node.type !== 'text') return ' ';
  return isApart ? ` ${node.text}` : node.text;
}
