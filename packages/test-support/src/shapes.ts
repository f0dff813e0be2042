// Large or awkwardly shaped HTML documents: name -> (n) => about n repetitions.
// Input length is linear in n (give or take the digits of a counter).

const seq = (n: number, f: (i: number) => string) =>
  Array.from({ length: n }, (_, i) => f(i)).join('');
const attrs = (n: number) => seq(n, (i) => ` a${i}=1`);
const distinctBold = (n: number) => seq(n, (i) => `<b id=${i}>`);

export const shapes: Record<string, (n: number) => string> = {
  // "Has a p element in button scope", asked by every block start tag.
  deepDiv: (n) => '<div>'.repeat(n),
  // Depth alone: no scope checks, so it isolates recursion in walkers.
  deepSpan: (n) => `${'<span>'.repeat(n)}x${'</span>'.repeat(n)}`,
  // Table insertion modes and one formatting marker per cell.
  deepTable: (n) => '<table><tr><td>'.repeat(n),
  // Stack of template insertion modes; EOF is reprocessed once per template.
  deepTemplate: (n) => '<template>'.repeat(n),
  // Foreign content: an unmatched end tag walks every foreign ancestor.
  deepSvgStrayEnd: (n) => `<svg>${'<g>'.repeat(n)}${'</x>'.repeat(n)}`,
  // "Any other end tag": walks the stack up to the nearest special element.
  strayEnd: (n) => '<span>'.repeat(n) + '</x>'.repeat(n),
  // The li and dd start-tag loops, which walk past non-special ancestors.
  deepListItems: (n) => '<span>'.repeat(n) + '<li></li><dd></dd>'.repeat(n / 2),
  // "Reset the insertion mode appropriately" after every closed table.
  deepResetMode: (n) => '<span>'.repeat(n) + '<table></table>'.repeat(n),
  // Noah's Ark clause: each push is compared with every earlier entry.
  formattingDistinct: (n) => distinctBold(n),
  // Adoption agency: looking up a formatting element that is not in the list.
  formattingStrayEnd: (n) => distinctBold(n) + '</i>'.repeat(n),
  // Adoption agency, shallow: one misnested pair, many times.
  adoptionFlat: (n) => '<b><p>x</b>y</p>'.repeat(n),
  // Adoption agency, deep: removal from and insertion into the middle of the stack.
  adoptionDeep: (n) => `<b>${'<div>'.repeat(n)}${'</b>'.repeat(n)}`,
  // Adoption agency: moving all the children of the furthest block.
  adoptionWide: (n) => `<b><div>${'<br>'.repeat(n)}</b>`,
  // Reconstruction: n entries cloned into each of n paragraphs, so n^2 nodes.
  reconstructNodes: (n) => `<p>${distinctBold(n)}${'<p>x'.repeat(n)}`,
  // Reconstruction: one n-character value cloned n times, so n^2 serialized bytes.
  reconstructValue: (n) => `<p><b a="${'v'.repeat(n)}">${'<p>x'.repeat(n)}`,
  // Duplicate-attribute check in the tokenizer.
  manyAttrs: (n) => `<p${attrs(n)}>`,
  // Repeated html and body start tags merge attributes into the open elements.
  mergeAttrs: (n) => seq(n / 2, (i) => `<html a${i}=1><body a${i}=1>`),
  // Foster parenting: inserting elements and text before the table.
  fosterNodes: (n) => `<table>${'x<br>'.repeat(n)}`,
  // Implied end tags of li, dd and p; also a very wide parent.
  impliedEnds: (n) =>
    ['<li>x', '<dd>x', '<p>x'].map((s) => `<div>${s.repeat(n / 3)}</div>`).join(''),
  // Implied end tag of option, and the select's selectedness algorithm.
  options: (n) => `<select>${'<option>x'.repeat(n)}`,
  // Each popped selected option is cloned into selectedcontent.
  selectedOptions: (n) =>
    `<select><button><selectedcontent></selectedcontent></button>${'<option selected>x'.repeat(n)}`,
  // One n-node selected option and n selectedcontent elements that may each copy it.
  manySelectedcontent: (n) =>
    `<select><button>${'<selectedcontent></selectedcontent>'.repeat(n)}</button><option selected>${'<br>'.repeat(n)}</option>`,
  // Appending to one very wide parent.
  wide: (n) => `<div>${'<br>'.repeat(n)}`,
  // Tag-name interning and per-name tables.
  distinctNames: (n) => seq(n, (i) => `<x-${i}></x-${i}>`),
  // Data state: one text node of alternating words and spaces.
  hugeText: (n) => 'abcd '.repeat(n),
  // Comment states, with dashes that never close the comment.
  hugeComment: (n) => `<!--${'ab--c'.repeat(n)}-->`,
  // Attribute value state.
  hugeAttr: (n) => `<p a="${'abcde'.repeat(n)}">`,
  // Script data state.
  hugeScript: (n) => `<script>${'a<b; '.repeat(n)}</script>`,
  // Script data end tag name state: the temporary buffer is flushed each time.
  scriptNearMiss: (n) => `<script>${'</scrip'.repeat(n)}</script>`,
  // Character reference state failing at once; escaping in the serializer.
  ampersands: (n) => '&'.repeat(n),
  // Named references: the longest name minus its last letter, then backtracking.
  entityNearMiss: (n) => '&CounterClockwiseContourIntegra '.repeat(n),
  // Input preprocessing: newline normalization.
  crFlood: (n) => `x${'\r\r\n'.repeat(n)}`,
  // Tag open state: comments, then tags, that never end.
  unterminated: (n) => '<!--'.repeat(n) + '<a '.repeat(n),
};

/** The shapes whose trees grow faster than their markup, and so may end in a LimitError. */
export const multiplyingShapes = ['reconstructNodes', 'reconstructValue', 'manySelectedcontent'];
