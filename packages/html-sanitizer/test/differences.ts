// Where the result is not that of Chromium's `setHTML`. The README lists the same.

/** It excuses no input outright: with just the trigger replaced, the two results must agree. */
export const differences = [
  {
    name: 'Chromium keeps elements that can redirect, restyle or post',
    example: '<meta><form>a</form>',
    trigger: /(?<=<\/?)(?:meta|form)\b/gi,
    replacement: 'x-$&',
    // The other comparisons name these, so that they go on covering forms and style sheets.
    isUnnamed: true,
  },
  {
    name: 'Chromium keeps attributes that can restyle or post',
    example: '<a style=top:0 ping=a>',
    isUsual: true,
    trigger: /(?<=[\s"']|[^<]\/)(?:style|ping|form|formaction)(?=[\s=>/])/gi,
    replacement: 'x-$&',
  },
  {
    name: 'Chromium keeps links to data:',
    example: '<a href="data:,a">',
    trigger: /\bdata:/gi,
    replacement: 'x-data:',
  },
  {
    name: 'Chromium shows what an unwrapped element hid',
    example: '<font hidden>a</font>',
    config: { replaceWithChildrenElements: ['font'] },
    trigger: /(?<=[\s"'/])(?:hidden|popover)(?=[\s=>/])/gi,
    replacement: 'x-$&',
  },
  {
    name: 'Chromium keeps <script> in MathML',
    example: '<math><script>a</script>',
    trigger: /(?<=<\/?)script\b/gi,
    replacement: 'x-script',
    onlyWith: /math/i,
  },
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
    trigger: /java(?=(?:&#9;)?script)(?<=(?:src|cite|to|content|srcset|style)="[^"]*)/gi,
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
    trigger: /(?<=<\/?)select\b(?:(?=.*<(?:svg|math))|(?<=<(?:svg|math).*))/gis,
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

export function avoid(sample, some = differences.filter(({ isUnnamed }) => !isUnnamed)) {
  const avoided = { ...sample };
  for (const { trigger, replacement, contexts, change, onlyWith } of some) {
    if (onlyWith && !onlyWith.test(sample.input + sample.context)) continue;
    if (trigger) avoided.input = avoided.input.replace(trigger, replacement);
    if (contexts?.test(avoided.context)) avoided.context = 'div';
    Object.assign(avoided, change);
  }
  return avoided;
}
