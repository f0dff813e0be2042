import type { Sample } from '@x/test-support/soup';

/** Markup, and the serialized tree that the standard gives for it. */
export interface Example extends Sample {
  tree: string;
}

/** A place where Chromium departs from the standard. */
export interface KnownDifference {
  /** What Chromium does. */
  name: string;
  /** Worked out from the standard, by the reasoning in the comment above each difference. */
  examples: Example[];
  /** No soup is excused outright: with just its triggers replaced, it must agree in full. */
  trigger: RegExp;
  /** Whether the rest of what the difference needs is there. */
  when?(before: Before): boolean;
  replacement: string;
}

/** A sample that ends just ahead of a trigger. */
interface Before extends Sample {
  /** The elements open there, such as `html body svg:svg`, or `?` inside a token. */
  open: string;
}

const page = (head: string, body: string) =>
  `<html><head>${head}</head><body>${body}</body></html>`;
const inHead = (input: string, head: string): Example => ({ input, tree: page(head, '') });
const inBody = (input: string, body: string): Example => ({ input, tree: page('', body) });

/** The official tests have cases of these, which Chromium fails. */
const settledByTests: KnownDifference[] = [
  // The loop for `li` ends at a special element, and `section` is one with the same other rules.
  // search-element.dat 3 to 7
  {
    name: 'search is not special',
    examples: [
      inBody('<li>a<search><li>b', '<li>a<search><li>b</li></search></li>'),
      inBody('<span><search></span>a', '<span><search>a</search></span>'),
    ],
    trigger: /(?<=<)search\b(?=.*<(li|dd|dt|a|nobr|\/))/gis,
    replacement: 'section',
  },
  // In body, any character but whitespace and U+0000 sets frameset-ok to "not ok".
  // tests19.dat 47 to 50
  {
    name: 'U+FFFD does not rule out a frameset',
    examples: [inBody('\uFFFD<frameset>', '\uFFFD'), inBody('&#0;<frameset>', '\uFFFD')],
    trigger: /(\uFFFD|&#(0(?!\d)|(x0|xD800|x110000|xFFFD)(?![\da-f]));?)(?=.*<frameset)/gis,
    replacement: 'x',
  },
  // The rule is from September 2026: the text of August still gave Chromium's tree.
  // template.dat 119 and 123
  {
    name: 'the form pointer is used in context template',
    examples: [{ input: '<form><form>', context: 'template', tree: '<form><form></form></form>' }],
    trigger: /(?<=<\/?)form\b/gi,
    when: ({ context }) => context === 'template',
    replacement: 'div',
  },
  // The rule for `input` in body begins by ignoring it in this context.
  // tests_innerHTML_1.dat 75
  {
    name: 'input is inserted in context select',
    examples: [{ input: 'a<input>b', context: 'select', tree: 'ab' }],
    trigger: /<input\b/gi,
    when: ({ context }) => context === 'select',
    replacement: '<wbr',
  },
  // "In head noscript" ignores it, just as it does a stray `</frame>`.
  // noscript01.dat 12
  {
    name: 'head closes a noscript in the head',
    examples: [inHead('<noscript><head><!--c-->', '<noscript><!--c--></noscript>')],
    trigger: /<head\b/gi,
    when: ({ open }) => /\bhead noscript$/.test(open),
    replacement: '</frame',
  },
];

/** No official test of ours has these, so they rest on the standard's text. */
const settledByText: KnownDifference[] = [
  // These contexts start the tokenizer in the RCDATA state, which emits U+FFFD for U+0000.
  // https://html.spec.whatwg.org/#rcdata-state
  {
    name: 'U+0000 is dropped in context textarea or title',
    examples: ['textarea', 'title'].map((context) => ({
      input: 'a\0',
      context,
      tree: 'a\uFFFD',
    })),
    trigger: /\0/g,
    when: ({ context }) => context === 'textarea' || context === 'title',
    replacement: '\uFFFD',
  },
  // The state has no entry for U+0000, so "anything else" appends it.
  // https://html.spec.whatwg.org/#processing-instruction-data-state
  {
    name: 'U+0000 is replaced in a processing instruction',
    examples: [inBody('<body><?a \0>', '<?a \0?>')],
    trigger: /(?<=<\?[a-z_][\w-]*[\t\n\f\r ?][^>]*)\0/gi,
    replacement: '\uFFFD',
  },
  // These modes have no entry for U+0000 either. "Anything else" leaves them before it is dropped.
  // https://html.spec.whatwg.org/#parsing-main-inhead
  // https://html.spec.whatwg.org/#parsing-main-incolgroup
  {
    name: 'U+0000 is dropped before it can end the head or a colgroup',
    examples: [
      inBody('\0<base>', '<base>'),
      inBody(
        '<table><colgroup>\0<col>',
        '<table><colgroup></colgroup><colgroup><col></colgroup></table>',
      ),
    ],
    trigger: /\0/g,
    when: ({ open }) => /^(html)? ?(head( noscript)?)?$|\bcolgroup$/.test(open),
    replacement: '',
  },
  // It is read again in the data state, which emits it as it is, and "in body" ignores it.
  // https://html.spec.whatwg.org/#tag-open-state
  {
    name: 'U+0000 is replaced after a stray <',
    examples: [inBody('a<\0', 'a&lt;')],
    trigger: /<(?=\0)/g,
    replacement: '&lt;',
  },
  // A character token does not tell how it was written, and the first modes ignore whitespace.
  // https://html.spec.whatwg.org/#the-initial-insertion-mode
  {
    name: 'a reference to whitespace can open the body',
    examples: [inBody('&#13;', ''), inBody('&#32;x', 'x')],
    trigger: /&#(10|13|32)(?!\d);?/g,
    when: ({ open }) => /^(html)?$/.test(open),
    replacement: ' ',
  },
  // Without a digit, what was consumed is flushed as text, and the `;` is read again.
  // https://html.spec.whatwg.org/#hexadecimal-character-reference-start-state
  {
    name: '&#x; can become U+FFFD',
    examples: [inBody('&#x;', '&amp;#x;')],
    trigger: /&(?=#x;)/g,
    replacement: '&amp;',
  },
  // These share an entry with `link` and `style`, which leaves the template's mode undecided.
  // https://html.spec.whatwg.org/#parsing-main-intemplate
  {
    name: 'base, basefont and bgsound put a template in body mode',
    examples: ['base', 'basefont', 'bgsound'].map((name) =>
      inHead(`<template><${name}><tr>`, `<template><${name}><tr></tr></template>`),
    ),
    trigger: /<(base|basefont|bgsound)\b/gi,
    when: ({ open }) => /\btemplate$/.test(open),
    replacement: '<link',
  },
  // So do these.
  {
    name: 'title and noframes put a template in body mode',
    examples: ['<title></title>', '<noframes></noframes>'].map((element) =>
      inHead(`<template>${element}<tr>`, `<template>${element}<tr></tr></template>`),
    ),
    trigger: /<(title|noframes)\b.*?<\/\1/gis,
    when: ({ open }) => /\btemplate$/.test(open),
    replacement: '<style></style',
  },
  // With a template open, `</form>` pops until it has popped a form that is in scope.
  // https://html.spec.whatwg.org/#parsing-main-inbody
  {
    name: '</form> in a template does not close the blocks inside it',
    examples: [
      inHead('<template><form><div></form>x', '<template><form><div></div></form>x</template>'),
    ],
    trigger: /<\/form\b/gi,
    when: ({ open }) => /\btemplate .*\bform ./.test(open),
    replacement: '</frame',
  },
  // The first `</form>` only clears the pointer, as the table bounds its scope. The second
  // removes the form that the pointer was then set to, and no other.
  // https://html.spec.whatwg.org/#parsing-main-inbody
  {
    name: '</form> also closes an outer form',
    examples: [
      inBody(
        '<form><table></form></table><form></form>x',
        '<form><table></table><form></form>x</form>',
      ),
    ],
    trigger: /<\/form\b/gi,
    when: ({ open }) => /\bform .*\bform\b/.test(open),
    replacement: '</frame',
  },
  // `template` is among the current nodes whose characters are table text, and table text that is
  // all whitespace is inserted without reopening anything. parse5 sides with Chromium.
  // https://html.spec.whatwg.org/#parsing-main-intable
  {
    name: "whitespace between a template's table parts reopens formatting",
    examples: [inHead('<template><tr><b></tr> ', '<template><tr></tr><b></b> </template>')],
    trigger: /(?<=>)([\t\n\f\r ]|&#(10|13|32);)+(?=<|$)/g,
    when: ({ input, open }) =>
      /<(t[rdh]|tbody|thead|tfoot|col|caption)/i.test(input) && /\btemplate$/.test(open),
    replacement: '',
  },
  // The end of input is "anything else" to table text, so the text is foster-parented first.
  // https://html.spec.whatwg.org/#parsing-main-intabletext
  {
    name: "a fragment of columns loses a template's table text at the end of input",
    examples: [
      { input: '<template><tr>x', context: 'colgroup', tree: '<template><tr></tr>x</template>' },
      {
        input: '<col><template><tr>x',
        context: 'template',
        tree: '<col><template><tr></tr>x</template>',
      },
    ],
    trigger: /$/g,
    when: ({ input, context, open }) =>
      (context === 'colgroup' || (context === 'template' && /<col\b/i.test(input))) &&
      / template\b/.test(open),
    replacement: '</template>',
  },
  // Only start tags have their case adjusted. An end tag stays in lower case, is compared with
  // foreign names in lower case, and goes on to "in body" at the first HTML element.
  // https://html.spec.whatwg.org/#parsing-main-inforeign
  {
    name: "an end tag takes SVG's letter case from the current node, and then misses its element",
    examples: [
      inBody('<clippath><svg></clippath>x', '<clippath><svg></svg></clippath>x'),
      inBody(
        '<svg><foreignObject><math></foreignObject>x',
        '<svg><foreignObject><math></math></foreignObject>x</svg>',
      ),
    ],
    trigger: /<\/(foreignobject|clippath|feblend)\b/gi,
    when: ({ open }) => /\b(foreignobject|clippath|feblend) .*svg:|svg:\w*[A-Z].* math:/.test(open),
    replacement: '</frame',
  },
  // With nothing open, the adjusted current node is the context, so the end tag is foreign content.
  // That rule returns at the topmost element, and leaves the `b` in the list for `x` to reopen.
  // https://html.spec.whatwg.org/#parsing-main-inforeign
  {
    name: 'an end tag at the top of a foreign fragment reaches the formatting list',
    examples: ['math mi', 'svg foreignObject'].map((context) => ({
      input: '<div><b></div></b>x',
      context,
      tree: '<div><b></b></div><b>x</b>',
    })),
    trigger: /<\/(a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)\b/gi,
    when: ({ open }) => /^(svg|math):\S+$/.test(open),
    replacement: '</frame',
  },
  // The rule for `a` looks for an `a` element in the list, whatever its attributes.
  // https://html.spec.whatwg.org/#parsing-main-inbody
  {
    name: 'a link with an is attribute is not closed by the next link',
    examples: [inBody('<a is=x-y><a>', '<a is="x-y"></a><a></a>')],
    trigger: /(?<=<a[\t\n\f\r ]+)is\b/gi,
    replacement: 'id',
  },
];

/** The text gives our tree, but Chromium follows rules for this element that may be newer. */
const unsettled: KnownDifference[] = [
  // When the option is popped, its children are cloned and then replace all, the option included.
  // No step of its removal clears the copy.
  // https://html.spec.whatwg.org/#the-selectedcontent-element
  {
    name: 'an option inside a selectedcontent is wiped out',
    examples: [
      inBody(
        '<select><selectedcontent><option>a',
        '<select><selectedcontent>a</selectedcontent></select>',
      ),
    ],
    trigger: /<option\b/gi,
    when: ({ open }) => /\bselectedcontent\b/.test(open),
    replacement: '<span',
  },
];

/** Where Chromium 156 is no reference. */
export const knownDifferences = [...settledByTests, ...settledByText, ...unsettled];

/** Whether there is no doubt that Chromium is the one at fault. */
export function isSettled(difference: KnownDifference): boolean {
  return !unsettled.includes(difference);
}
