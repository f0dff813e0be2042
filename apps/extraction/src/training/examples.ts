// Turns a labelled page into what is learnt from: its outline, with a target for each block.
import { createElement, createFragment, type Element } from '@x/html-ast';
import { type Page, readPage, textOf } from '@x/html-content/training';
import { Random } from '@x/test-support/random';
import { documentOf, type LabelledPage, siteOf } from '../corpus.js';
import { align, wordsIn } from './align.js';
import { disguise, plainVariant, simplerVariant } from './variants.js';

export interface Example {
  site: string;
  genre: string;
  page: Page;
  /** For each block, from 0 for boilerplate to 1 for content. */
  targets: Float32Array;
  /** For each block, how much a mistake would cost. It is 0 where the target is not known. */
  weights: Float32Array;
  /** Made from a labelled page by changing it. */
  isVariant: boolean;
}

const UNKNOWN = -1;
const SIMPLER_CHANCE = 0.45;
const SIMPLER_ARTICLE_CHANCE = 0.7;
const PLAIN_CHANCE = 0.5;
const VARIANT_WEIGHT = 0.3;

/** Articles are what most users have. Documentation comes from few sites, with many pages each. */
const TYPE_WEIGHTS: Record<string, number> = { article: 1.3, documentation: 0.6 };

/** A reader of a manual minds a lost line so many times more than a stray one. */
const MANUAL_LOSS = 2;

export function examplesOf(labelled: LabelledPage, seed: number): Example[] {
  const site = siteOf(labelled.url);
  const document = documentOf(labelled);
  const page = readPage(document);
  const texts = page.blocks.map(textOf);
  const targets =
    labelled.text === undefined ? bySnippets(texts, labelled) : byText(texts, labelled.text);
  if (!targets) return [];
  const weigh = labelled.text === undefined ? weighSnippets : weighText;
  const loss = labelled.type === 'documentation' ? MANUAL_LOSS : 1;
  const example = (page: Page, targets: number[], isVariant: boolean): Example => {
    const scale = (isVariant ? VARIANT_WEIGHT : 1) * (TYPE_WEIGHTS[labelled.type ?? ''] ?? 1);
    return {
      site,
      genre: labelled.type ?? 'article',
      page,
      targets: Float32Array.from(targets, (target) => Math.max(0, target)),
      weights: Float32Array.from(
        weigh(page, targets),
        (weight, index) => weight * scale * ((targets[index] ?? 0) > 0.5 ? loss : 1),
      ),
      isVariant,
    };
  };

  const examples = [example(page, targets, false)];
  const random = new Random(seed, labelled.url);
  const variants = [
    labelled.text &&
      random.chance(labelled.type === 'article' ? SIMPLER_ARTICLE_CHANCE : SIMPLER_CHANCE) &&
      simplerVariant(document, page, targets, random),
    labelled.text &&
      random.chance(PLAIN_CHANCE) &&
      plainVariant(labelled.type ?? '', labelled.text, random),
  ];
  for (const variant of variants) {
    if (!variant) continue;
    if (random.chance(0.5)) disguise(variant.page);
    examples.push(example(variant.page, variant.targets, true));
  }
  for (const { page } of examples) detach(page);
  return examples;
}

/** Null if too little of the label is in the page, as when a script would have fetched it. */
function byText(texts: string[], label: string): number[] | null {
  const blocks = texts.map(wordsIn);
  const shares = align(blocks, label);
  const found = shares.reduce((sum, share, index) => sum + share * (blocks[index]?.length ?? 0), 0);
  if (found <= wordsIn(label).length / 2) return null;
  // A few words in common are chance, and a few missing are a slip in the label.
  return shares.map((share, index) =>
    blocks[index]?.length ? Math.min(1, Math.max(0, (share - 0.2) / 0.6)) : UNKNOWN,
  );
}

function bySnippets(texts: string[], labelled: LabelledPage): number[] {
  const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();
  const blocks = texts.map(squeeze);
  const targets = blocks.map(() => UNKNOWN);
  const holders = (snippet: string) =>
    [...blocks.keys()].filter((index) => blocks[index]?.includes(squeeze(snippet)));
  for (const snippet of labelled.without ?? []) {
    for (const index of holders(snippet).slice(0, 3)) targets[index] = 0;
  }
  for (const snippet of labelled.with ?? []) {
    const [only, ...others] = holders(snippet);
    if (only !== undefined && others.length === 0) targets[only] = 1;
  }
  return targets;
}

/** A block costs about its share of the content, as it does in F1. Short ones count a little more. */
function weighText({ blocks }: Page, targets: number[]): number[] {
  const sizes = blocks.map(({ length }, index) =>
    targets[index] === UNKNOWN ? 0 : Math.min(length, 800) + 20,
  );
  const total = sizes.reduce(
    (sum, size, index) => sum + size * (0.15 + 0.85 * (targets[index] ?? 0)),
    500,
  );
  return sizes.map((size) => size / total);
}

function weighSnippets(_: Page, targets: number[]): number[] {
  return targets.map((target) => (target === UNKNOWN ? 0 : 0.15));
}

const standIns = new Map<string, Element>();

/** Lets go of the tree, since the trees of all pages would not fit in memory. */
function detach(page: Page): void {
  for (const box of page.boxes) {
    const tagName = /^[a-z\d]+$/.test(box.element.tagName) ? box.element.tagName : 'span';
    if (!standIns.has(tagName)) standIns.set(tagName, createElement(tagName));
    box.element = standIns.get(tagName) as Element;
  }
  for (const block of page.blocks) block.leaves = [];
  page.media = [];
  page.footnotes = [];
  page.root = createFragment();
}
