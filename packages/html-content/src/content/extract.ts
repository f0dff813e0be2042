import type { Fragment } from '@x/html-ast';
import type { AllLimits } from '@x/html-core/limits';
import { type Model, scoreBlocks } from '../model/scoring.js';
import type { Page } from '../page/types.js';
import { Base, hrefOfBase } from './base.js';
import { copyContent } from './copy.js';
import { type Decision, decisionsOf } from './explain.js';
import { selectMedia } from './media.js';
import { select } from './select.js';
import { Structures } from './structures.js';

/** Options of `mainContent`. */
export interface ContentOptions {
  /** Keep the heading that gives the page's title. It is left out by default, as metadata. */
  headline?: boolean | undefined;
  /** Called for each block of text that the page shows, in order, with why it was kept or dropped. */
  explain?: ((decision: Decision) => void) | undefined;
  /** Of these, `maxResolvedLength` bounds how much the page's `<base>` may add to its links. */
  limits?: AllLimits | undefined;
}

/** `mainContent` with any model, so that one can be tried on pages that it has not seen. */
export function extract(
  page: Page,
  model: Model,
  options: ContentOptions,
  base = hrefOfBase(page.root),
): Fragment {
  const { headline = false, explain, limits } = options;
  const chances = scoreBlocks(page, model);
  const structures = new Structures(page);
  const selection = select(page, chances, structures, headline);
  if (explain) for (const decision of decisionsOf(page, chances, selection)) explain(decision);
  const chosen = { kept: selection.kept, media: selectMedia(page, selection.kept) };
  return copyContent(page, chosen, structures, Base.of(base, limits));
}
