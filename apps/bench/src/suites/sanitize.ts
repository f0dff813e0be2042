import { Random } from '@x/test-support/random';
import { fewPages } from '../pages.js';
import type { Suite, Workload } from '../suite.js';
import { overAll, read } from '../timing.js';
import { WORDS } from '../words.js';

const COMMENTS = 2000;

export const sanitizeSuite: Suite = {
  name: 'sanitize',
  title: 'Sanitizing',
  races: [
    {
      work: '`sanitize`',
      workloads: (settings) => [...fewPages(settings), makeComments()],
      async ours(inputs) {
        const { sanitize } = await import('@x/html-sanitizer');
        return overAll(inputs, (html) => read(sanitize(html)));
      },
      peers: {
        // With its default list, which keeps less than ours does: it has no images.
        async 'sanitize-html'(inputs) {
          const { default: sanitize } = await import('sanitize-html');
          return overAll(inputs, (html) => read(sanitize(html)));
        },
      },
      target: { atLeast: 2 },
    },
  ],
};

/** What people post: a few sentences with some markup, a little of which has to go. */
function makeComments(): Workload {
  const random = new Random('comments');
  const several = (most: number, make: () => string) =>
    Array.from({ length: random.between(1, most) }, make).join(' ');
  const words = () => several(8, () => random.pick(WORDS));
  const marked = [
    () => `<b>${words()}</b>`,
    () => `<em>${words()}</em>`,
    () => `<code>${words()} &amp;&amp; a &lt; b</code>`,
    () => `<a href="https://${random.pick(WORDS)}.test/${random.below(1000)}">${words()}</a>`,
    () => `${words()}<br>`,
    () => `<span style="color: red" onclick="go()">${words()}</span>`,
  ];
  const paragraph = () => several(4, () => (random.chance(0.4) ? random.pick(marked)() : words()));
  const comment = () =>
    random.chance(0.3) ? paragraph() : several(3, () => `<p>${paragraph()}</p>`);
  return { name: 'short comments', inputs: Array.from({ length: COMMENTS }, comment) };
}
