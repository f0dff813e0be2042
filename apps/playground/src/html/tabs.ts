import type { PolicyName } from '@x/html-sanitizer';
import type { Span } from '@x/html-tokenizer';
import type { Remote } from 'comlink';
import { byId } from '../dom.js';
import type { Fields } from '../state/fields.js';
import { attempt } from './attempt.js';
import { cardsOutput, copyOutput, markupOutput, showFacts, textOutput } from './outputs.js';
import type { RowList } from './row-list.js';
import type { ListName } from './worker/analysis.js';
import type { Service } from './worker/main.js';

/** These show the tree that a browser builds. The others show the page as `load` reads it. */
const AS_IN_A_BROWSER = ['structure', 'sanitized'];

/** Returns a function that shows the chosen tab and fills it. The others cost nothing. */
export function startTabs(
  service: Remote<Service>,
  { tree, matches, tokens, removed }: Record<ListName, RowList>,
  point: (span: Span | null) => void,
): (fields: Fields) => Promise<void> {
  const showMarkdown = textOutput('markdown');
  const showChunks = cardsOutput('chunks', point);
  const showContent = markupOutput('content');
  const offerProduct = copyOutput('product');
  const showPosts = cardsOutput('posts', point);
  const showSanitized = markupOutput('sanitized');

  const tabs: Record<string, (fields: Fields) => Promise<void>> = {
    async structure({ selector }) {
      const outcome = await attempt(service.select(String(selector)), 'selector-error');
      byId('selector').ariaInvalid = String(outcome === null);
      await Promise.all([tree.reset(), matches.reset(), tokens.reset()]);
      if (outcome === null && document.activeElement === byId('selector')) {
        byId('selector-error').scrollIntoView({ block: 'nearest' });
      }
    },
    async markdown({ mainOnly }) {
      showMarkdown((await attempt(service.markdown(mainOnly === true), 'markdown-error')) ?? '');
    },
    async chunks({ chunkMainOnly, maxLength }) {
      const chunks = service.chunks(chunkMainOnly === true, Number(maxLength));
      showChunks(await attempt(chunks, 'chunks-error'));
    },
    async content() {
      const content = await attempt(service.content(), 'content-error');
      showContent(content);
      showFacts('metadata', content?.metadata ?? []);
    },
    async product() {
      const product = await attempt(service.product(), 'product-error');
      showFacts('product', product?.facts ?? []);
      offerProduct(product?.json ?? '');
    },
    async posts() {
      showPosts(await attempt(service.posts(), 'posts-error'));
    },
    async sanitized({ policy }) {
      showSanitized(await attempt(service.sanitize(policy as PolicyName), 'sanitized-error'));
      await removed.reset();
    },
  };

  return async (fields) => {
    const chosen = String(fields.tab);
    for (const name of Object.keys(tabs)) byId(`${name}-tab`).hidden = name !== chosen;
    await tabs[chosen]?.(fields);
    // If the page is refused, the tab has said so.
    const notices = AS_IN_A_BROWSER.includes(chosen) ? '' : await service.notices().catch(() => '');
    byId('page-notices').textContent = notices;
  };
}

/** Scrolls every result to its top. */
export function rewindTabs(): void {
  for (const tab of document.querySelectorAll<HTMLElement>('.tab')) {
    // A hidden box keeps its position, but cannot be scrolled.
    const { hidden } = tab;
    tab.hidden = false;
    for (const box of tab.querySelectorAll('.panel > *')) box.scrollTop = 0;
    tab.hidden = hidden;
  }
}
