// The labelled pages are nearly all long, in English, and from large sites. These changes make
// pages of the other kinds out of them.
import { type Document, type Fragment, getAttribute, parse, removeNodes } from '@x/html-ast';
import { type Box, mix, type Page, readPage, WordSet } from '@x/html-content/training';
import type { Random } from '@x/test-support/random';
import { age } from './age.js';
import { BOILERPLATE, CONTENT, plainPage } from './plain-pages.js';

export interface Variant {
  page: Page;
  targets: number[];
}

/** Changes the page's tree into one with no names, with less in it, or both. */
export function simplerVariant(
  document: Document | Fragment,
  { boxes, blocks }: Page,
  targets: number[],
  random: Random,
): Variant {
  const isNameless = random.chance(0.6);
  if (isNameless && random.chance(0.7)) age(document, random);
  else if (isNameless) {
    for (const { element } of boxes) {
      element.attributes = element.attributes.filter(
        ({ name }) => name === 'href' || name === 'style',
      );
    }
  }
  const contentKept = random.between(300, isNameless ? 8000 : 3000);
  const otherKept = random.pick([0.05, 0.3, 1, 1]);
  let content = 0;
  const dropped = blocks.filter(({ length, level }, index) => {
    if ((targets[index] ?? 0) < 0.5) return level !== 1 && !random.chance(otherKept);
    content += length;
    return content - length > contentKept;
  });
  removeNodes(dropped.flatMap(({ leaves }) => leaves.map(({ node }) => node)));
  const targetByNode = new Map(
    blocks.flatMap(({ leaves }, index) => leaves.map(({ node }) => [node, targets[index]])),
  );
  const page = readPage(document);
  return {
    page,
    targets: page.blocks.map(({ leaves: [first] }) => (first && targetByNode.get(first.node)) ?? 0),
  };
}

/** A small page of the same genre, made of the sentences of a text. */
export function plainVariant(genre: string, text: string, random: Random): Variant | null {
  const html = plainPage(genre, text, random);
  if (html === null) return null;
  const page = readPage(parse(html));
  return { page, targets: page.blocks.map(({ box }) => Number(isContent(box))) };
}

function isContent(box: Box | null): boolean {
  if (!box || getAttribute(box.element, BOILERPLATE) !== null) return false;
  return getAttribute(box.element, CONTENT) !== null || isContent(box.parent);
}

/** Makes the page's language one that the model knows no word of. */
export function disguise(page: Page): void {
  const translate = (word: number) => mix(word, 1);
  const words = page.blocks.flatMap((block) => block.words);
  const translated = (set: WordSet) =>
    new WordSet(words.filter((word) => set.count(word)).map(translate));
  page.titleWords = translated(page.titleWords);
  page.summaryWords = translated(page.summaryWords);
  for (const block of page.blocks) block.words = block.words.map(translate);
}
