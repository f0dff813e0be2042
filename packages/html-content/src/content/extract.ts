import type { Document, Fragment } from '@x/html-ast';
import { type Model, scoreBlocks } from '../model/scoring.js';
import { readPage } from '../page/read-page.js';
import { copyContent } from './copy.js';
import { type Decision, decisionsOf } from './explain.js';
import { selectMedia } from './media.js';
import { select } from './select.js';
import { findDataTables } from './tables.js';

/** Options of `mainContent`. */
export interface ContentOptions {
  /** Keep the heading that gives the page's title. It is left out by default, as metadata. */
  headline?: boolean | undefined;
  /** Called for each block of text that the page shows, in order, with why it was kept or dropped. */
  explain?: ((decision: Decision) => void) | undefined;
}

/** `mainContent` with any model, so that one can be tried on pages that it has not seen. */
export function extract(
  root: Document | Fragment,
  model: Model,
  { headline = false, explain }: ContentOptions,
): Fragment {
  const page = readPage(root);
  const chances = scoreBlocks(page, model);
  const tables = findDataTables(page);
  const selection = select(page, chances, tables, headline);
  if (explain) for (const decision of decisionsOf(page, chances, selection)) explain(decision);
  const content = copyContent(page, selection.kept, selectMedia(page, selection.kept), tables);
  content.source = root.source;
  return content;
}
