import { walk } from '@x/html-ast';
import type { Sample } from '@x/test-support/soup';
import { parseWhole } from '../feed.js';

/**
 * A place where Chromium departs from the standard. It excuses no soup outright: a soup that
 * differs is compared again with just the trigger replaced, and must then agree in full.
 */
export interface KnownDifference {
  /** What Chromium does. */
  name: string;
  example: Sample;
  trigger: RegExp;
  /** Whether the rest of what the difference needs is there. `before` ends just ahead of a match. */
  when?(before: Sample): boolean;
  replacement: string;
}

const RAW_TEXT = /^(iframe|noembed|noframes|plaintext|script|style|textarea|title|xmp)$/;

/** Departures that the official tests or independent parsers bear out. */
const established: KnownDifference[] = [
  {
    // It only shows to the tags that search the stack. `section` has the same rules as `search`.
    name: 'search is not special',
    example: { input: '<li>a<search><li>b' },
    trigger: /(?<=<)search\b(?=.*<(li|dd|dt|a|nobr|\/))/gis,
    replacement: 'section',
  },
  {
    name: 'U+FFFD does not rule out a frameset',
    example: { input: '\uFFFD<frameset>' },
    trigger: /(\uFFFD|&#(0(?!\d)|(x0|xD800|x110000|xFFFD)(?![\da-f]));?)(?=.*<frameset)/gis,
    replacement: 'x',
  },
  {
    name: 'the form pointer is used in context template',
    example: { input: '<form><form>', context: 'template' },
    trigger: /(?<=<\/?)form\b/gi,
    when: ({ context }) => context === 'template',
    replacement: 'div',
  },
  {
    name: 'input is inserted in context select',
    example: { input: '<input>', context: 'select' },
    trigger: /<input\b/gi,
    when: ({ context }) => context === 'select',
    replacement: '<wbr',
  },
  {
    // A stray `</frame>` is ignored there, just as a second `head` should be.
    name: 'head closes a noscript in the head',
    example: { input: '<noscript><head><!--c-->' },
    trigger: /<head\b/gi,
    when: (before) => /\bhead noscript$/.test(pathAtEnd(before)),
    replacement: '</frame',
  },
  {
    name: 'U+0000 is dropped in a raw text context',
    example: { input: 'a\0', context: 'textarea' },
    trigger: /\0/g,
    when: ({ context = '' }) => RAW_TEXT.test(context),
    replacement: '\uFFFD',
  },
  {
    name: 'U+0000 is replaced in a processing instruction',
    example: { input: '<?a \0>' },
    trigger: /(?<=<\?[a-z_][\w-]*[\t\n\f\r ?][^>]*)\0/gi,
    replacement: '\uFFFD',
  },
];

/** Departures that these soups brought to light, and that no official test settles. */
const found: KnownDifference[] = [
  {
    // Like any other character, it should open the body or close the column group first.
    name: 'U+0000 is dropped before it can end the head or a colgroup',
    example: { input: '\0<base>' },
    trigger: /\0/g,
    when: (before) => /^(html)? ?(head( noscript)?)?$|\bcolgroup$/.test(pathAtEnd(before)),
    replacement: '',
  },
  {
    name: 'U+0000 is replaced after a stray <',
    example: { input: 'a<\0' },
    trigger: /<(?=\0)/g,
    replacement: '&lt;',
  },
  {
    name: 'a reference to whitespace can open the body',
    example: { input: '&#13;' },
    trigger: /&#(10|13|32)(?!\d);?/g,
    when: (before) => /^(html)?$/.test(pathAtEnd(before)),
    replacement: ' ',
  },
  {
    // These should leave a template's mode undecided, as `link`, `meta` and `style` do.
    name: 'base, basefont and bgsound put a template in body mode',
    example: { input: '<template><base><tr>' },
    trigger: /<(base|basefont|bgsound)\b/gi,
    when: (before) => /\btemplate$/.test(pathAtEnd(before)),
    replacement: '<link',
  },
  {
    name: 'title and noframes put a template in body mode',
    example: { input: '<template><title></title><tr>' },
    trigger: /<(title|noframes)\b.*?<\/\1/gis,
    when: (before) => /\btemplate$/.test(pathAtEnd(before)),
    replacement: '<style></style',
  },
  {
    name: '</form> in a template does not close the blocks inside it',
    example: { input: '<template><form><div></form>x' },
    trigger: /<\/form\b/gi,
    when: (before) => /\btemplate .*\bform ./.test(pathAtEnd(before)),
    replacement: '</frame',
  },
  {
    // Whitespace there is table text, which reopens nothing.
    name: "whitespace between a template's table parts reopens formatting",
    example: { input: '<template><tr><b></tr> ' },
    trigger: /(?<=>)([\t\n\f\r ]|&#(10|13|32);)+(?=<|$)/g,
    when: (before) =>
      /<(t[rdh]|tbody|thead|tfoot|col|caption)/i.test(before.input) &&
      /\btemplate$/.test(pathAtEnd(before)),
    replacement: '',
  },
  {
    // End tags are matched in lower case, whichever namespace the current node is in.
    name: "an end tag takes SVG's letter case from the current node, and then misses its element",
    example: { input: '<clippath><svg></clippath>x' },
    trigger: /<\/(foreignobject|clippath|feblend)\b/gi,
    when: (before) =>
      /\b(foreignobject|clippath|feblend) .*svg:|svg:\w*[A-Z].* math:/.test(pathAtEnd(before)),
    replacement: '</frame',
  },
  {
    name: '&#x; can become U+FFFD',
    example: { input: '&#x;' },
    trigger: /&(?=#x;)/g,
    replacement: '&amp;',
  },
  {
    name: '</form> also closes an outer form',
    example: { input: '<form><table></form></table><form></form>x' },
    trigger: /<\/form\b/gi,
    when: (before) => /\bform .*\bform\b/.test(pathAtEnd(before)),
    replacement: '</frame',
  },
  {
    // With nothing open, the rule for end tags in foreign content stops at once.
    name: 'an end tag at the top of a foreign fragment reaches the formatting list',
    example: { input: '<div><b></div></b>x', context: 'math mi' },
    trigger: /<\/(a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)\b/gi,
    when: (before) => /^(svg|math):\S+$/.test(pathAtEnd(before)),
    replacement: '</frame',
  },
  {
    name: "a fragment of columns loses a template's table text at the end of input",
    example: { input: '<template><tr>x', context: 'colgroup' },
    trigger: /$/g,
    when: (before) =>
      (before.context === 'colgroup' ||
        (before.context === 'template' && /<col\b/i.test(before.input))) &&
      / template\b/.test(pathAtEnd(before)),
    replacement: '</template>',
  },
  {
    // The copying removes the very option that it copies, and no source says what should remain.
    name: 'an option inside a selectedcontent is wiped out',
    example: { input: '<select><selectedcontent><option>a' },
    trigger: /<option\b/gi,
    when: (before) => /\bselectedcontent\b/.test(pathAtEnd(before)),
    replacement: '<span',
  },
];

/** Where Chromium 156 is no reference. */
export const knownDifferences = [...established, ...found];

/** Whether this difference rests on more than our own reading of the standard. */
export function isEstablished(difference: KnownDifference): boolean {
  return established.includes(difference);
}

/** The sample with the triggers of these differences replaced. */
export function avoid(sample: Sample, differences = knownDifferences): Sample {
  let { input } = sample;
  for (const { trigger, when, replacement } of differences) {
    let rewritten = '';
    let copied = 0;
    for (const { 0: match, index } of input.matchAll(trigger)) {
      rewritten += input.slice(copied, index);
      rewritten += (when?.({ ...sample, input: rewritten }) ?? true) ? replacement : match;
      copied = index + match.length;
    }
    input = rewritten + input.slice(copied);
  }
  return { ...sample, input };
}

/** The elements open where the input ends, such as `html body svg:svg`; `?` inside a token. */
function pathAtEnd({ input, ...options }: Sample): string {
  const root = parseWhole(`${input}<?probe>`, { ...options, templateFor: false });
  const paths = new Map<unknown, string>([[root, options.context?.replace(' ', ':') ?? '']]);
  for (const node of walk(root, { templates: true })) {
    const path = paths.get(node.parent) ?? '';
    if (node.type === 'processingInstruction' && node.start === input.length) return path;
    if (node.type !== 'element') continue;
    const name = node.namespace === 'html' ? node.tagName : `${node.namespace}:${node.tagName}`;
    for (const key of [node, node.content ?? node]) paths.set(key, `${path} ${name}`.trim());
  }
  return '?';
}
