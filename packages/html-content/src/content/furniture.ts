// Goes down from the root, and finds the subtrees that are furniture. It does not look for any in
// the text of a list, table, figure or note.
import { words } from '@x/html-core/ascii';
import { calloutOf } from '@x/html-style/constructs';
import { endsSentence } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { findSideColumns } from './columns.js';
import { DOUBTFUL, type Evidence, Evidences, FURNITURE } from './evidence.js';
import type { Extent } from './extent.js';
import { ITEMS, type Structures } from './structures.js';
import type { Weighing } from './weighing.js';

/** What a text is written in, as opposed to the boxes that a template puts around it. */
const TEXT = /* @__PURE__ */ words('blockquote dl figure h1 h2 h3 h4 h5 h6 ol p pre table ul');

/** Notices of the site are named as notes are, but have less strength than this. */
const NOTE_BAR = 0.05;
const SECTION_BAR = 0.12;
const TIP_LINK_SHARE = 0.2;

/** What is known of a kept box, for judging its children. */
interface Setting {
  /** The doubtful marks that it has not disproved by being likely. */
  doubts: number;
  /** The outermost list, table, figure or note that it is in. */
  structure: Box | null;
  /** Whether its text is that of a structure, and not a part of a template inside one. */
  isBound: boolean;
  /** Whether it is in a note, or in a section of links that is kept as a note is. */
  isInNote: boolean;
}

const AROUND_ROOT: Setting = { doubts: 0, structure: null, isBound: false, isInNote: false };

export class Furniture {
  /** For each block, why it is furniture. */
  readonly evidence: (Evidence | undefined)[];
  private readonly settings: (Setting | undefined)[];
  private readonly evidences: Evidences;
  private readonly sideColumns: Set<Box>;

  constructor(
    private readonly page: Page,
    private readonly weighing: Weighing,
    private readonly structures: Structures,
    private readonly extent: Extent,
  ) {
    const { blocks, boxes } = page;
    const { root } = extent;
    this.evidence = new Array(blocks.length);
    this.settings = new Array(boxes.length);
    this.evidences = new Evidences(page, weighing, extent.isManual);
    this.sideColumns = extent.isManual
      ? new Set()
      : findSideColumns(page, weighing, structures, root);
    this.settings[root.index] = this.settingOf(root, AROUND_ROOT, 0);
    for (let index = root.index + 1; index < root.after; ) index = this.judge(boxes[index] as Box);
    for (let index = root.first; index < root.end; index++) this.judgeLine(index);
  }

  /** The outermost list, table, figure or note that a kept block is in. */
  structureOf({ box }: Block): Box | null {
    return this.settings[box.index]?.structure ?? null;
  }

  /** Whether a block is in a gallery that is among the text's paragraphs. */
  isInGallery(block: Block): boolean {
    const { core } = this.extent;
    const figure = this.structureOf(block);
    const box = figure?.outer === core ? figure : figure?.outer;
    if (box?.outer !== core || box.marks & DOUBTFUL & ~core.marks) return false;
    return box.images > 1 && this.structures.isFigure(box) && this.evidences.isAmongText(box);
  }

  /** Whether a block is in a table or a list of terms that stands among the text's paragraphs. */
  isInData(block: Block): boolean {
    const box = this.structureOf(block);
    if (!box || box.outer !== this.extent.core || box.marks & DOUBTFUL & ~box.outer.marks)
      return false;
    return (
      this.structures.isData(box) && this.evidences.isAmongText(box) && !this.evidences.isLinks(box)
    );
  }

  isInNote({ box }: Block): boolean {
    return this.settings[box.index]?.isInNote ?? false;
  }

  /** Returns the index of the next box to judge. */
  private judge(box: Box): number {
    if (!box.tag || box.first === box.end) return box.after;
    const parent = box.parent as Box;
    const outer = this.settings[parent.index] as Setting;
    const own = box.marks & ~parent.marks & DOUBTFUL;
    const setting = this.settingOf(box, outer, own);
    const evidence = this.evidenceAgainst(box, outer, setting, own);
    if (evidence) this.evidence.fill(evidence, box.first, box.end);
    else this.settings[box.index] = setting;
    return evidence ? box.after : box.index + 1;
  }

  /** Lines that only breaks divide have no box of their own. */
  private judgeLine(first: number): void {
    const { box: parent } = this.page.blocks[first] as Block;
    const setting = parent.end - parent.first > 1 && this.settings[parent.index];
    if (!setting || setting.isBound) return;
    const { doubts } = setting;
    const line = {
      first,
      end: first + 1,
      parent,
      doubts,
      isText: true,
      isOne: false,
      hasImages: false,
    };
    this.evidence[first] = this.evidences.against(line);
  }

  private settingOf(box: Box, outer: Setting, own: number): Setting {
    const { core, isManual } = this.extent;
    const strength = this.weighing.strengthOf(box);
    // A list or table with all of the content in one item only lays the page out.
    const isLayout = box !== core && holds(box, core);
    const mayBeNote = !isLayout && !(own & FURNITURE) && (isManual || strength >= NOTE_BAR);
    const isLinks = !holds(box, core) && this.evidences.isLinks(box);
    const isNote =
      mayBeNote &&
      (calloutOf(box.element) !== null ||
        this.isTip(box, own) ||
        (isLinks && !own && this.isOwnSection(box)));
    const isStructure = isNote || isLinks || (!isLayout && this.structures.isStructure(box));
    return {
      doubts: strength < 1 && !isStructure ? outer.doubts | own : 0,
      structure: outer.structure ?? (isStructure ? box : null),
      isBound: isStructure || outer.isInNote || (outer.isBound && this.continuesText(box)),
      isInNote: isNote || outer.isInNote,
    };
  }

  /** An aside of plain sentences. Teasers have links or pictures, and a pull quote is a quote. */
  private isTip(box: Box, own: number): boolean {
    if (!own || own & ~(Mark.Aside | Mark.Sidebar) || box.images + box.fields > 0) return false;
    const last = this.page.blocks[box.end - 1] as Block;
    const isPlain =
      endsSentence(last) && !(last.box.marks & (Mark.Quote | (DOUBTFUL & ~box.marks)));
    return (
      isPlain && this.weighing.linkShareOf(box) < TIP_LINK_SHARE && this.evidences.isAmongText(box)
    );
  }

  /** A section of links beside the text's paragraphs, such as its downloads. Teasers have pictures. */
  private isOwnSection(box: Box): boolean {
    const isBesideText = box.parent === this.extent.core && box.parent === this.extent.root;
    const isPlausible = box.images === 0 && this.weighing.strengthOf(box) >= SECTION_BAR;
    return isBesideText && isPlausible && this.isSection(box);
  }

  private isSection({ element, first }: Box): boolean {
    return element.tagName === 'section' && (this.page.blocks[first] as Block).level > 0;
  }

  /** Whether a box in a structure is more of its text. Posts and cards are lists of templates. */
  private continuesText(box: Box): boolean {
    const parent = box.parent as Box;
    return (
      isText(box) ||
      ITEMS.has(box.tagName) ||
      (box.marks & (Mark.Quote | Mark.Figure)) !== 0 ||
      parent.end - parent.first <= 2 ||
      // An item must not be left empty.
      this.weighing.likely.in(parent) === 0
    );
  }

  private evidenceAgainst(
    box: Box,
    outer: Setting,
    setting: Setting,
    own: number,
  ): Evidence | undefined {
    if (holds(box, this.extent.core)) return undefined;
    if (this.sideColumns.has(box)) return 'furniture';
    if (outer.isBound && setting.isBound)
      return this.isWidget(box, outer, own) ? 'furniture' : undefined;
    const doubts = own | outer.doubts;
    const isFigure = !(doubts & FURNITURE) && !outer.doubts && this.structures.isFigure(box);
    if (setting.isInNote || isFigure) return undefined;
    const { first, end, images } = box;
    return this.evidences.against({
      first,
      end,
      parent: box.parent as Box,
      doubts,
      isText: this.isSection(box) || isText(box),
      isOne: setting.isBound,
      hasImages: images > 0,
    });
  }

  /** All that can go from a structure: an advert, or a share bar or buttons beside an item's text. */
  private isWidget(box: Box, { structure }: Setting, own: number): boolean {
    if (this.weighing.likely.in(box) > 0 || this.evidences.isListing(box)) return false;
    const parent = box.parent as Box;
    const isBesideText =
      box.container === box &&
      !ITEMS.has(box.tagName) &&
      box.end - box.first < parent.end - parent.first;
    // In a table, such a name says what a row or cell is about: a bill's sponsor, or Andorra.
    if (!isBesideText)
      return (own & Mark.Advert) !== 0 && !(structure && this.structures.isData(structure));
    const isPromotion = own & (Mark.Signup | Mark.Aside) && box.marks & Mark.Figure;
    return (own & FURNITURE) !== 0 || !!isPromotion || this.evidences.isControls(box);
  }
}

function isText(box: Box): boolean {
  return TEXT.has(box.tagName) || box.container !== box;
}

function holds(outer: Box, inner: Box): boolean {
  return outer.index <= inner.index && inner.index < outer.after;
}
