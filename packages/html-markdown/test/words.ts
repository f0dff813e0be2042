import { parse, parseFragment, removeNodes, setAttribute } from '@x/html-ast';
import { readableText, selectAll } from '@x/html-query';
import { toMarkdown } from '../src/index.js';
import { render } from './support.js';

/** Scripts and hidden content need not be listed, since neither side reads them. */
const CONTROLS_AND_MEDIA = 'button, select, textarea, input, img, svg, math, video, audio, iframe';

/** In lower case, because Markdown leaves out `text-transform` with the rest of the styling. */
const wordsOf = (node) =>
  readableText(node)
    .toUpperCase()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Where the words of a page first differ from those of its rendered Markdown, or null. */
export function firstDifference(html) {
  const document = parse(html);
  removeNodes(selectAll(document, CONTROLS_AND_MEDIA));
  const written = wordsOf(parseFragment(render(toMarkdown(document))));
  for (const details of selectAll(document, 'details')) setAttribute(details, 'open', '');
  const seen = wordsOf(document);
  const length = Math.max(seen.length, written.length);
  const at = Array.from({ length }).findIndex((_, index) => seen[index] !== written[index]);
  const around = (words) => words.slice(Math.max(at - 4, 0), at + 5).join(' ');
  return at === -1 ? null : { seen: around(seen), written: around(written) };
}
