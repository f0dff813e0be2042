import { checkLimit } from '@x/html-core/limits';
import { checkFlag } from '../text/options.js';

const DEFAULT_MAX_CELLS = 2_500_000;
const DEFAULT_MAX_REPEATED_LENGTH = 64 * 1024 * 1024;

/** Options of `readTable`. */
export interface TableOptions {
  /** Whether a cell's text fills every slot that it spans, or only the first. The default is true. */
  repeatSpans?: boolean;
  /** How many rows at the top name the columns; 0 for none. By default the markup decides. */
  headerRows?: number;
  /** Also read hidden rows, columns and content. The default is false. */
  includeHidden?: boolean;
  /** Give the `alt` text of an image in its place. The default is false. */
  alt?: boolean;
  limits?: {
    /** The most rows times columns. The default is 2,500,000, and `Infinity` turns it off. */
    maxCells?: number;
    /** The most characters that spans, long headings and nested tables repeat. The default is 64 Mi. */
    maxRepeatedLength?: number;
  };
}

/** Options of `readTables`. */
export interface TablesOptions extends TableOptions {
  /** Which tables to read, or elements that hold them. The default is all. */
  selector?: string;
}

export type Settings = ReturnType<typeof settingsOf>;

export function settingsOf(options: TableOptions) {
  const { repeatSpans = true, includeHidden = false, alt = false, headerRows, limits } = options;
  checkFlag('repeatSpans', repeatSpans);
  checkFlag('includeHidden', includeHidden);
  checkFlag('alt', alt);
  if (headerRows !== undefined && !(Number.isInteger(headerRows) && headerRows >= 0)) {
    throw new TypeError('options.headerRows must be a whole number from 0.');
  }
  const maxCells = checkLimit('maxCells', limits?.maxCells ?? DEFAULT_MAX_CELLS);
  const maxRepeatedLength = checkLimit(
    'maxRepeatedLength',
    limits?.maxRepeatedLength ?? DEFAULT_MAX_REPEATED_LENGTH,
  );
  return { repeatSpans, headerRows, includeHidden, alt, maxCells, maxRepeatedLength };
}
