// The rows of the table for DOMPurify in docs/migrating.md, each run against DOMPurify.
import { createRequire } from 'node:module';
import { NAMESPACES } from '@x/html-core/namespaces';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium } from '@x/test-support/needs';
import { expect, test } from 'vitest';
import { createPolicy, sanitize } from '../src/index.js';

const content = { extends: 'content' };
const allowing = (elements, attributes = []) => ({
  extends: 'text',
  elements,
  attributes,
  dataAttributes: true,
});

/** Their options, our policy, an input, their result, and ours where the table says that it differs. */
const ROWS = [
  [{}, content, '<p onclick=a><x-y>b</x-y><a href=irc:c>d</a>', '<p>b<a>d</a></p>'],
  [
    {},
    content,
    '<p id=a class=b style=top:0 data-c aria-label=d><button>e</button><svg></svg>',
    '<p id="a" class="b" style="top:0" data-c="" aria-label="d"><button>e</button><svg></svg></p>',
    '<p id="user-content-a">e</p>',
  ],
  [
    {},
    { ...content, dataImages: true },
    '<img src="data:image/png,a">',
    '<img src="data:image/png,a">',
  ],
  [
    { ALLOWED_TAGS: ['a'], ALLOWED_ATTR: ['href'] },
    allowing(['a'], ['href']),
    '<i><a href=/a title=b data-c>d</a><a href=irc:e>f</a></i><style>g</style>',
    '<a href="/a" data-c="">d</a><a>f</a>',
  ],
  [
    { ALLOWED_TAGS: ['b'] },
    allowing(['b']),
    '<p><b title=a aria-label=b>c</b></p><p>d</p>',
    '<b title="a" aria-label="b">c</b>d',
    '<b>c</b>\nd',
  ],
  [
    { ALLOWED_TAGS: ['b', '#text'], KEEP_CONTENT: false },
    { ...allowing(['b']), unknownElements: 'remove' },
    '<b>a</b><i>b</i>',
    '<b>a</b>',
  ],
  [
    { ALLOWED_TAGS: ['b'], ALLOW_DATA_ATTR: false },
    { ...allowing(['b']), dataAttributes: false },
    '<b data-a>b</b>',
    '<b>b</b>',
  ],
  [
    { FORBID_TAGS: ['b'], FORBID_ATTR: ['title'] },
    { ...content, replaceWithChildrenElements: ['b'], removeAttributes: ['title'] },
    '<p title=a><b>b</b><x-y>c</x-y>',
    '<p>bc</p>',
  ],
  [
    { FORBID_TAGS: ['b'], FORBID_CONTENTS: ['b'] },
    { ...content, removeElements: ['b'] },
    '<p><b>a</b>b',
    '<p>b</p>',
  ],
  [
    { ADD_TAGS: ['x-y'], ADD_ATTR: ['target'] },
    { ...content, elements: ['x-y'], attributes: ['target'] },
    '<x-y><a target=_blank>a</a></x-y>',
    '<x-y><a target="_blank">a</a></x-y>',
  ],
  [
    { ADD_TAGS: ['iframe'] },
    { ...content, frames: ['a.example'] },
    '<p><iframe src="https://b.example/"></iframe>',
    '<p><iframe src="https://b.example/"></iframe></p>',
    '<p></p>',
  ],
  [
    { ALLOWED_URI_REGEXP: /^https:/ },
    { ...content, schemes: ['https'] },
    '<a href=https://h/></a><a href=http://h/></a><a href=//h/></a>',
    '<a href="https://h/"></a><a></a><a></a>',
    '<a href="https://h/"></a><a></a><a href="//h/"></a>',
  ],
  [
    { SANITIZE_NAMED_PROPS: true },
    content,
    '<a href=#a id=a></a>',
    '<a href="#a" id="user-content-a"></a>',
    '<a href="#user-content-a" id="user-content-a"></a>',
  ],
  [
    { NAMESPACE: NAMESPACES.svg },
    { extends: 'standard', context: 'svg svg' },
    '<g><circle r="1" onload="a"></circle></g>',
    `<g xmlns="${NAMESPACES.svg}"><circle r="1"/></g>`,
    '<g><circle r="1"></circle></g>',
  ],
];

function withDomPurify(use) {
  return withChromium(async (tab) => {
    await tab.addScriptTag({ path: createRequire(import.meta.url).resolve('dompurify/purify.js') });
    return use(tab);
  });
}

test('each row gives what the table says', async (context) => {
  needsChromium(context);
  await withDomPurify(async (tab) => {
    for (const [options, { context, ...config }, input, theirs, ours = theirs] of ROWS) {
      const results = [
        await tab.evaluate((args) => DOMPurify.sanitize(...args), [input, options]),
        sanitize(input, createPolicy(config), { context }),
      ];
      expect.soft(results, input).toEqual([theirs, ours]);
    }

    const input = '<a href=/a onclick=b>c</a><x-y>d</x-y>';
    const theirs = await tab.evaluate((html) => {
      DOMPurify.addHook('afterSanitizeAttributes', (node) => node.setAttribute('rel', 'ugc'));
      const result = DOMPurify.sanitize(html);
      const names = DOMPurify.removed.map((each) => each.attribute?.name ?? each.element.localName);
      return [result, ...names];
    }, input);
    const names = [];
    const policy = createPolicy({ ...content, forcedAttributes: { a: { rel: 'ugc' } } });
    const result = sanitize(input, policy, { onRemove: ({ name }) => names.push(name) });
    expect([result, ...names]).toEqual(theirs);
  });
});
