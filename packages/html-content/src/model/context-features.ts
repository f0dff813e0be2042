// The features of a block that say how the blocks around it were scored in the round before.

import { Totals } from '../page/totals.js';
import type { Block, Box, Page } from '../page/types.js';
import { BLOCK_COLUMNS } from './block-features.js';
import type { WordScores } from './lexicon.js';
import type { Rows } from './rows.js';

interface Context {
  text: Totals;
  links: Totals;
  /** The text, weighted by the chance that it is content. */
  content: Totals;
  chances: Totals;
}

/** The blocks with one path, which are most often the paragraphs of a text or the items of a list. */
interface Kin {
  count: number;
  text: number;
  content: number;
}

export function writeContextFeatures(
  rows: Rows,
  page: Page,
  scores: WordScores,
  chances: Float32Array,
  wanted: Uint8Array,
): void {
  const { blocks, boxes, headline } = page;
  const context = contextOf(page, chances);
  const { text, content } = context;
  const core = coreOf(page, context);
  const branches = branchesFrom(core, boxes);
  const kin = kinOf(page, chances);
  for (let index = 0; index < blocks.length; index++) {
    if (!wanted[index]) continue;
    const { box, length } = blocks[index] as Block;
    rows.seek(index, BLOCK_COLUMNS);
    for (let at = index - 2; at <= index + 2; at++) rows.share(chances[at] ?? 0);
    for (const reach of [4, 15]) {
      rows.share(content.between(index - reach, index), text.between(index - reach, index));
      const [first, end] = [index + 1, index + 1 + reach];
      rows.share(content.between(first, end), text.between(first, end));
    }
    rows.share(content.between(0, index), content.all);
    rows.amount(content.between(0, index), 800);
    rows.amount(content.between(index + 1, blocks.length), 800);
    rows.amount(content.all, 4000);
    rows.share(content.all, text.all);
    rows.amount(length / (content.all + 1), 0.02);

    let group = box.end - box.first > 1 ? box : (box.outer ?? box);
    for (let level = 0; level < 3; level++) {
      writeGroup(rows, group, context);
      rows.signed(scores.ofText[group.first] ?? 0, 1);
      if (level === 0) {
        rows.share(index - group.first, group.end - group.first - 1);
        rows.level(group.fields);
        rows.amount(group.images / (group.end - group.first), 0.2);
      }
      group = group.outer ?? group;
    }

    const branch = branches[box.index] ?? box;
    writeGroup(rows, branch, context);
    rows.level(Number(branch.first <= headline && headline < branch.end));
    rows.level(index < core.first ? 0 : index < core.end ? 1 : 2);
    rows.level(Math.max(0, core.depth - branch.depth + 1));
    rows.level(box.depth - branch.depth);
    rows.amount(
      Math.max(0, text.between(index + 1, core.first), text.between(core.end, index)),
      400,
    );
    rows.share(content.in(core), content.all);
    rows.amount(content.in(core), 2000);
    rows.signed(core.first - headline, 10);

    const family = kin.get(box.path) as Kin;
    rows.amount(family.count, 8);
    rows.amount(family.text / family.count, 70);
    rows.share(family.content, family.text);
    rows.share(family.content, content.all);
    rows.share(family.text, text.all);
  }
}

function writeGroup(rows: Rows, box: Box, { text, links, content, chances }: Context): void {
  const count = box.end - box.first;
  const length = text.in(box);
  rows.amount(count, 10);
  rows.amount(length / count, 70);
  rows.share(links.in(box), length);
  rows.share(content.in(box), length);
  rows.share(content.in(box), content.all);
  rows.share(chances.in(box), count);
}

function contextOf({ blocks }: Page, chances: Float32Array): Context {
  const context = {
    text: new Totals(blocks.length),
    links: new Totals(blocks.length),
    content: new Totals(blocks.length),
    chances: new Totals(blocks.length),
  };
  for (let index = 0; index < blocks.length; index++) {
    const { length, linkLength } = blocks[index] as Block;
    const chance = chances[index] ?? 0;
    context.text.add(length);
    context.links.add(linkLength);
    context.content.add(length * chance);
    context.chances.add(chance);
  }
  return context;
}

/** The box that would be the best answer if only one could be chosen. */
function coreOf({ boxes }: Page, { text, content }: Context): Box {
  let core = boxes[0] as Box;
  let best = 0;
  for (const box of boxes) {
    if (!box.tag) continue;
    const fit = content.in(box) / (text.in(box) + content.all);
    if (fit >= best) {
      core = box;
      best = fit;
    }
  }
  return core;
}

/** For each box, the ancestor at which its path parts from the path to the core. */
function branchesFrom(core: Box, boxes: Box[]): (Box | undefined)[] {
  const onPath = new Uint8Array(boxes.length);
  for (let box: Box | null = core; box; box = box.parent) onPath[box.index] = 1;
  const branches = new Array<Box | undefined>(boxes.length);
  for (const box of boxes) {
    const { parent, index, tag } = box;
    if (tag) branches[index] = !parent || onPath[parent.index] ? box : branches[parent.index];
  }
  return branches;
}

function kinOf({ blocks }: Page, chances: Float32Array): Map<number, Kin> {
  const kin = new Map<number, Kin>();
  for (let index = 0; index < blocks.length; index++) {
    const { box, length } = blocks[index] as Block;
    let family = kin.get(box.path);
    if (!family) {
      family = { count: 0, text: 0, content: 0 };
      kin.set(box.path, family);
    }
    family.count++;
    family.text += length;
    family.content += length * (chances[index] ?? 0);
  }
  return kin;
}
