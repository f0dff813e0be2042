// Where the result is not that of Chromium's `setHTML`. The README lists the same.

/** It excuses no input outright: with just the trigger replaced, the two results must agree. */
export const differences = [
  {
    name: 'Chromium reads <noscript> with scripting off',
    example: '<noscript><p>a</noscript>b',
    trigger: /(?<=<\/?)noscript\b/gi,
    replacement: 'x-noscript',
  },
  {
    name: 'Chromium keeps unknown attributes that start with "on"',
    example: '<p onmade=x()>',
    trigger: /(?<=[\s"'/])on(?=[^\s=>]*[\s=>])(?!click|error)/gi,
    replacement: 'no',
  },
  {
    name: 'Chromium keeps javascript: where it does not navigate',
    example: '<img src="javascript:x()">',
    trigger: /(?<=(?:src|cite|to|content|srcset|style)="[^"]*)java(?=(?:&#9;)?script)/gi,
    replacement: 'x',
  },
  {
    name: 'Chromium makes a shadow root, which innerHTML leaves out',
    example: '<p><template shadowrootmode=open>a</template></p>',
    trigger: /shadowrootmode/gi,
    replacement: 'mode',
  },
  {
    name: 'Chromium keeps <plaintext>, which nothing ends',
    example: '<plaintext>a',
    trigger: /(?<=<)plaintext\b/gi,
    replacement: 'x-plaintext',
  },
  {
    name: 'Chromium keeps raw text with a < inside <select>, SVG and MathML',
    example: '<select><style><b></style>',
    trigger: /(?<=<\/?)(?:style|xmp|noembed|noframes)\b/gi,
    replacement: 'x-raw',
  },
  {
    name: 'Chromium keeps what would end a <select> that has SVG or MathML in it or around it',
    example: '<select><svg><input></svg></select>',
    trigger: /(?<=<\/?)select\b(?=.*<(?:svg|math))|(?<=<(?:svg|math).*<\/?)select\b/gis,
    replacement: 'x-select',
    contexts: /^(?:select|option|optgroup|svg \w+|math \S+)$/,
  },
  {
    name: 'Chromium keeps <selectedcontent> in step with options that are removed or misnested',
    example: '<select><selectedcontent></selectedcontent><object><option>a',
    trigger: /(?<=<\/?)selectedcontent\b/gi,
    replacement: 'x-selected',
  },
  {
    name: 'Chromium unwraps while it parses, which shows in misnested markup',
    example: '<form><font></form>a',
    config: { replaceWithChildrenElements: ['font'] },
    // Has Chromium unwrap in the finished tree instead.
    change: { unwrapsLast: true },
  },
  {
    name: 'Chromium keeps the text in a context of raw text',
    example: 'a',
    context: 'style',
    contexts: /\b(?:iframe|noembed|noframes|noscript|plaintext|style|xmp)$/,
  },
  {
    name: 'Chromium keeps HTML elements at the top of an SVG or MathML context',
    example: '<p>a</p>',
    context: 'svg g',
    contexts: /^(?:svg (?:svg|g|path)|math (?:math|annotation-xml))$/,
  },
];

export function avoid(sample, some = differences) {
  const avoided = { ...sample };
  for (const { trigger, replacement, contexts, change } of some) {
    if (trigger) avoided.input = avoided.input.replace(trigger, replacement);
    if (contexts?.test(avoided.context)) avoided.context = 'div';
    Object.assign(avoided, change);
  }
  return avoided;
}
