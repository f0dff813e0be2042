// What the trees may ask about a block. The weights know a feature by its place in this table, so
// they carry the table's fingerprint. Lengths are in characters, and shares are from 0 to 1.
import { mix, wordsOf } from '../page/text.js';

export enum Feature {
  // The page: the log odds of each genre, and what its text is made of.
  ArticleOdds,
  ForumOdds,
  ProductOdds,
  CollectionOdds,
  ListingOdds,
  ServiceOdds,
  PageInComments,
  PageInThread,
  PageInProduct,
  PageInMain,
  PageInArticle,
  PageInCode,
  PageType,
  PageLength,
  PageLinkShare,
  PagePrices,
  PageProse,

  // The block's own text.
  Length,
  LinkShare,
  LinkTarget,
  ControlShare,
  CapitalShare,
  DigitShare,
  SymbolShare,
  Commas,
  Ending,
  HeadingLevel,
  Container,
  InTitle,
  InSummary,
  PieceLength,
  Copies,
  SinceCopy,

  // What it is in, by the tags and names around it.
  InNavigation,
  InMain,
  InArticle,
  InItem,
  InComments,
  InByline,
  InThread,
  InProduct,
  InRelated,
  InFurniture,

  // The lexicon's log odds for its words and for the names on its path.
  BlockOdds,
  WordOdds,
  WordOddsBefore,
  WordOddsAfter,
  PathOdds,
  WorstNameOdds,
  BestNameOdds,
  OwnNameOdds,

  // The headings above it.
  HeadingOdds,
  SectionOdds,
  SinceHeading,
  SinceHeadline,
  TextSinceHeadline,
  HeadingsSinceHeadline,
  LinksSinceHeadline,
  WorstHeadingOdds,
  SinceWorstHeading,

  // The blocks on either side.
  LengthBefore,
  LengthAfter,

  // Its card: the nearest box that is one of many alike, such as a teaser, product or post.
  Cards,
  CardBlocks,
  CardLength,
  ShareOfCard,
  CardImages,
  CardPrices,

  // Its joint: the nearest box that also holds the headline.
  JointShare,
  HeadlineBelowJoint,
  BelowJoint,
  TextBefore,

  // From here on, they say how the round before scored the page. "Content" is text weighted by its
  // chance, "density" is content for each character, and a "part" is a share of all the content.
  Chance,
  ChanceBefore,
  ChanceAfter,
  DensityJustBefore,
  DensityJustAfter,
  DensityBefore,
  DensityAfter,
  PartBefore,
  ContentBefore,
  ContentAfter,
  PageContent,
  PageDensity,
  OwnPart,

  // Its group, the nearest box with other blocks, and the next two larger ones.
  GroupBlocks,
  GroupBlockLength,
  GroupLinkShare,
  GroupDensity,
  GroupChance,
  GroupPart,
  GroupOpeningOdds,
  PlaceInGroup,
  GroupFields,
  GroupImages,
  OuterBlockLength,
  OuterLinkShare,
  OuterDensity,
  OuterPart,
  OuterOpeningOdds,
  OutermostDensity,
  OutermostPart,
  OutermostOpeningOdds,

  // The core, which is the best single box, and the branch off the path to it that the block is in.
  SideOfCore,
  TextFromCore,
  CorePart,
  CoreContent,
  CoreFromHeadline,
  BranchBlocks,
  BranchBlockLength,
  BranchLinkShare,
  BranchDensity,
  BranchPart,
  BranchAboveCore,
  BelowBranch,

  // Its kin: the blocks with the same path, such as the paragraphs of a text.
  KinBlocks,
  KinBlockLength,
  KinDensity,
  KinPart,
  KinShare,
  KinSpread,
  KinToBody,

  // The body, which is the kin with the most content.
  BodyPart,
  BodyBlockLength,
  BodyFromHeadline,
  TextFromBody,

  // The largest box that holds the headline but not the block. If that is a whole story, the block is none of it.
  NearerContent,
  NearerPart,
}

export function featureNames(): string[] {
  return Object.values(Feature).filter((value) => typeof value === 'string');
}

export const FEATURE_COUNT: number = /* @__PURE__ */ (() => featureNames().length)();

/** Changes when a feature is added, removed, renamed or moved. */
export function fingerprintOf(names: string[]): number {
  return wordsOf(names.join(' ')).reduce((hash, word) => mix(hash, word), 0);
}

/** The value of each feature for one block. */
export type Row = Float32Array;

/** A part of a whole, which may be nothing. */
export function share(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}
