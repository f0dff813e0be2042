// The features of a block that say how the blocks around it were scored in the round before.

import { Totals } from '../page/totals.js';
import type { Block, Box, Page } from '../page/types.js';
import { Feature, type Row, share } from './features.js';
import type { WordScores } from './lexicon.js';

/** How many blocks away "just before" and "before" reach. */
const NEAR = 4;
const FAR = 15;

export class Context {
  private readonly page: Page;
  private readonly scores: WordScores;
  private readonly chances: Float32Array;
  private readonly text: Totals;
  private readonly links: Totals;
  /** The text, weighted by the chance that it is content. */
  private readonly content: Totals;
  private readonly chanceTotals: Totals;
  private readonly core: Box;
  private readonly branches: (Box | undefined)[];
  /** For each block, how much content is nearer to the headline, or -1 if there is none. */
  private readonly nearer: Float32Array;

  constructor(page: Page, scores: WordScores, chances: Float32Array) {
    const { blocks } = page;
    this.page = page;
    this.scores = scores;
    this.chances = chances;
    this.text = page.text;
    this.links = page.links;
    this.content = new Totals(blocks.length);
    this.chanceTotals = new Totals(blocks.length);
    for (let index = 0; index < blocks.length; index++) {
      this.chanceTotals.add(chances[index] as number);
      this.content.add((blocks[index] as Block).length * (chances[index] as number));
    }
    this.core = coreOf(page, this.content);
    this.branches = branchesFrom(this.core, page.boxes);
    this.nearer = contentNearerHeadline(page, this.content);
  }

  describe(row: Row, index: number): void {
    const { chances, content, text } = this;
    const { box, length } = this.page.blocks[index] as Block;
    const before = content.between(0, index);
    row[Feature.Chance] = chances[index] as number;
    row[Feature.ChanceBefore] = chances[index - 1] ?? 0;
    row[Feature.ChanceAfter] = chances[index + 1] ?? 0;
    row[Feature.DensityJustBefore] = this.density(index - NEAR, index);
    row[Feature.DensityJustAfter] = this.density(index + 1, index + 1 + NEAR);
    row[Feature.DensityBefore] = this.density(index - FAR, index);
    row[Feature.DensityAfter] = this.density(index + 1, index + 1 + FAR);
    row[Feature.PartBefore] = share(before, content.all);
    row[Feature.ContentBefore] = before;
    row[Feature.ContentAfter] = content.between(index + 1, chances.length);
    row[Feature.PageContent] = content.all;
    row[Feature.PageDensity] = content.all / text.all;
    row[Feature.OwnPart] = length / (content.all + 1);
    this.describeGroups(row, index, box);
    this.describeBranch(row, index, this.branches[box.index] ?? box, box);

    const nearer = this.nearer[index] as number;
    row[Feature.NearerContent] = nearer;
    row[Feature.NearerPart] = nearer < 0 ? -1 : share(nearer, content.all);
  }

  private describeGroups(row: Row, index: number, box: Box): void {
    const { content, text, links, scores } = this;
    const group = box.end - box.first > 1 ? box : (box.outer ?? box);
    const count = group.end - group.first;
    row[Feature.GroupBlocks] = count;
    row[Feature.GroupBlockLength] = share(text.in(group), count);
    row[Feature.GroupLinkShare] = share(links.in(group), text.in(group));
    row[Feature.GroupDensity] = this.density(group.first, group.end);
    row[Feature.GroupChance] = share(this.chanceTotals.in(group), count);
    row[Feature.GroupPart] = share(content.in(group), content.all);
    row[Feature.GroupOpeningOdds] = scores.ofText[group.first] ?? 0;
    row[Feature.PlaceInGroup] = share(index - group.first, count - 1);
    row[Feature.GroupFields] = group.fields;
    row[Feature.GroupImages] = share(group.images, count);

    const outer = group.outer ?? group;
    row[Feature.OuterBlockLength] = share(text.in(outer), outer.end - outer.first);
    row[Feature.OuterLinkShare] = share(links.in(outer), text.in(outer));
    row[Feature.OuterDensity] = this.density(outer.first, outer.end);
    row[Feature.OuterPart] = share(content.in(outer), content.all);
    row[Feature.OuterOpeningOdds] = scores.ofText[outer.first] ?? 0;

    const outermost = outer.outer ?? outer;
    row[Feature.OutermostDensity] = this.density(outermost.first, outermost.end);
    row[Feature.OutermostPart] = share(content.in(outermost), content.all);
    row[Feature.OutermostOpeningOdds] = scores.ofText[outermost.first] ?? 0;
  }

  private describeBranch(row: Row, index: number, branch: Box, box: Box): void {
    const { content, text, links, core } = this;
    const { headline } = this.page;
    row[Feature.SideOfCore] = index < core.first ? -1 : Number(index >= core.end);
    row[Feature.TextFromCore] = Math.max(
      0,
      text.between(index + 1, core.first),
      text.between(core.end, index),
    );
    row[Feature.CorePart] = share(content.in(core), content.all);
    row[Feature.CoreContent] = content.in(core);
    row[Feature.CoreFromHeadline] = core.first - headline;
    row[Feature.BranchBlocks] = branch.end - branch.first;
    row[Feature.BranchBlockLength] = share(text.in(branch), branch.end - branch.first);
    row[Feature.BranchLinkShare] = share(links.in(branch), text.in(branch));
    row[Feature.BranchDensity] = this.density(branch.first, branch.end);
    row[Feature.BranchPart] = share(content.in(branch), content.all);
    row[Feature.BranchAboveCore] = Math.max(0, core.depth - branch.depth + 1);
    row[Feature.BelowBranch] = box.depth - branch.depth;
  }

  private density(first: number, end: number): number {
    return share(this.content.between(first, end), this.text.between(first, end));
  }
}

/** The box that would be the best answer if only one could be chosen. */
function coreOf({ boxes, text }: Page, content: Totals): Box {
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

function contentNearerHeadline({ blocks, headline }: Page, content: Totals): Float32Array {
  const nearer = new Float32Array(blocks.length).fill(-1);
  for (let box = blocks[headline]?.box; box?.outer; box = box.outer) {
    nearer.fill(content.in(box), box.outer.first, box.first);
    nearer.fill(content.in(box), box.end, box.outer.end);
  }
  return nearer;
}
