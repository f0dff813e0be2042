import type { PolicyName } from '@x/html-sanitizer';
import type { Remote } from 'comlink';
import { byId } from '../dom.js';
import type { Fields } from '../state/fields.js';
import { attempt } from './attempt.js';
import { markupOutput, showMetadata, textOutput } from './outputs.js';
import type { RowList } from './row-list.js';
import type { ListName } from './worker/analysis.js';
import type { Service } from './worker/main.js';

/** Returns a function that shows the chosen tab and fills it. The others cost nothing. */
export function startTabs(
  service: Remote<Service>,
  listOf: (name: ListName) => RowList,
): (fields: Fields) => Promise<void> {
  const tree = listOf('tree');
  const matches = listOf('matches');
  const tokens = listOf('tokens');
  const removed = listOf('removed');
  const showMarkdown = textOutput('markdown');
  const showContent = markupOutput('content');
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
    async content() {
      const content = await attempt(service.content(), 'content-error');
      showContent(content);
      showMetadata(content?.metadata ?? []);
    },
    async sanitized({ policy }) {
      showSanitized(await attempt(service.sanitize(policy as PolicyName), 'sanitized-error'));
      await removed.reset();
    },
  };

  return async (fields) => {
    for (const name of Object.keys(tabs)) byId(`${name}-tab`).hidden = name !== fields.tab;
    await tabs[String(fields.tab)]?.(fields);
  };
}
