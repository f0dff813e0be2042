import type { LinkOptions } from '@x/html-links';
import type { LoadOptions } from '@x/html-load';

/** Options of `checkLinks` and `LinkChecker`. Those of `load` apply to each page. */
export interface CheckOptions
  extends Pick<LoadOptions, 'encoding' | 'defaultEncoding' | 'xhtml' | 'force'> {
  /** The URL that the folder is served at, or a path such as `/docs/`. The default is `/`. */
  url?: string | URL;
  /** Globs of links not to check: as they are written, their URLs or their paths. */
  ignore?: readonly string[];
  /** Also check `data-src`, `data-srcset` and the like. */
  lazy?: boolean;
  limits?: LoadOptions['limits'] & LinkOptions['limits'];
}

/** What is wrong with a link. Stable, so that programs can filter on it. */
export type BrokenCode =
  'missing-file' | 'missing-fragment' | 'missing-map' | 'empty-url' | 'outside-base';

/** One place where a broken link is written. */
export interface BrokenLink {
  code: BrokenCode;
  /** For people; the wording may change. */
  message: string;
  /** As it is written. */
  url: string;
  /** The page or style sheet, by its path in the folder. */
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  /** In UTF-16 units of the decoded file. */
  start: number;
  end: number;
}

/** Broken links that lead to the same place or are written alike, such as one in every footer. */
export interface Finding {
  code: BrokenCode;
  message: string;
  links: [BrokenLink, ...BrokenLink[]];
}

/** What was checked, and what was found. */
export interface Report {
  pages: number;
  styleSheets: number;
  /** How many links were checked. */
  checked: number;
  /** How many lead to other sites, and were not. */
  external: number;
  /** Every broken link, by file and then by position. */
  broken: BrokenLink[];
  /** The same links, in groups. */
  findings: Finding[];
  /** Files that could not be read, so that their links are unchecked. */
  unreadable: { file: string; error: Error }[];
}
