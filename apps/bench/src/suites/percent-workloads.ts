import { Random } from '@x/test-support/random';
import type { Workload } from '../suite.js';
import { WORDS } from '../words.js';

const COUNT = 2000;

const AWKWARD_WORDS = "café München São l'été R&D C++ 50% (draft) what? Москва 東京 👍".split(' ');
const NAMES =
  'q id page sort lang ref utm_source utm_campaign redirect_uri filter[tag] state'.split(' ');
const HAN = [
  ...'的一是在不了有和人这中大为上个国我以要他时来用们生到作地于出就分对成会可主发年动同工也能下过子说产种面而方后多定行学法所民得经十三之进着等部度家电力里如水化高自二理起小物现实加量都两体制机当使点从业本去把性好应开',
];

/** Makes the same varied inputs on every run. */
class Samples extends Random {
  several(least: number, most: number, make: () => string, separator = ''): string {
    return Array.from({ length: this.between(least, most) }, make).join(separator);
  }

  word = (): string => this.pick(this.below(8) === 0 ? AWKWARD_WORDS : WORDS);

  /** About half of real query values need no escape: numbers, single words and identifiers. */
  queryValue = (): string =>
    this.pick([
      () => String(this.below(100_000)),
      () => this.word(),
      () => this.several(1, 3, () => this.pick(WORDS), '_'),
      () => this.several(16, 32, () => this.below(16).toString(16)),
      () => this.several(2, 5, this.word, ' '),
      () => this.several(3, 12, this.word, ' '),
      () => `${this.pick(WORDS)}.${this.below(100)}@mail.test`,
      () => new Date(this.below(2e9) * 1000).toISOString(),
    ])();

  url = (): string => {
    const segment = () => this.several(1, 3, this.word, '-');
    const field = () => `${this.pick(NAMES)}=${this.queryValue()}`;
    const query = this.several(0, 4, field, '&');
    const path = this.several(1, 4, segment, '/');
    return `https://www.${this.pick(WORDS)}.test/${path}${query && `?${query}`}`;
  };

  /** From a search term to a paragraph, with the odd Latin word. */
  chineseText = (): string => {
    const character = () => (this.below(40) === 0 ? ` ${this.pick(WORDS)} ` : this.pick(HAN));
    const clause = () => this.several(2, 14, character);
    return this.several(1, this.pick([1, 3, 12]), clause, '，');
  };

  form = (): string => {
    const value = () => (this.below(12) === 0 ? this.url() : this.queryValue());
    const field = () => new URLSearchParams([[this.pick(NAMES), value()]]).toString();
    return this.several(1, 10, field, '&');
  };
}

/** Texts to encode. */
export function makeTexts(): Workload[] {
  const samples = new Samples('texts');
  return [
    many('query values', samples.queryValue),
    many('whole URLs', samples.url),
    many('Chinese text', samples.chineseText),
  ];
}

export function makeForms(): Workload {
  return many('queries', new Samples('forms').form);
}

function many(name: string, make: () => string): Workload {
  // Through JSON, so that a text has one byte a character if it can, as one from a file has.
  return { name, inputs: JSON.parse(JSON.stringify(Array.from({ length: COUNT }, make))) };
}
