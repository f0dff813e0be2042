// The labelled pages are nearly all long, in English, and from large sites. These changes make
// pages of the other kinds out of them.
import { removeNodes } from '@x/html-ast';
import type { Random } from '@x/test-support/random';
import { mix, type Page } from '../library.js';

/** Changes the page's tree into one with no names, with less in it, or both. */
export function simplify({ boxes, blocks }: Page, targets: number[], random: Random): void {
  if (random.chance(0.4)) {
    for (const { element } of boxes) {
      element.attributes = element.attributes.filter(
        ({ name }) => name === 'href' || name === 'style',
      );
    }
  }
  const contentKept = random.between(300, 3000);
  const otherKept = random.pick([0.05, 0.3, 1, 1]);
  let content = 0;
  const dropped = blocks.filter(({ length, level }, index) => {
    if ((targets[index] ?? 0) < 0.5) return level !== 1 && !random.chance(otherKept);
    content += length;
    return content - length > contentKept;
  });
  removeNodes(dropped.flatMap(({ leaves }) => leaves.map(({ node }) => node)));
}

/** Makes the page's language one that the model knows no word of. */
export function disguise(page: Page): void {
  const translate = (word: number) => mix(word, 1);
  for (const block of page.blocks) block.words = block.words.map(translate);
  page.titleWords = new Set([...page.titleWords].map(translate));
}
