// How each element is written, and where the parser is certain to read it back as written.
// https://html.spec.whatwg.org/#parsing-main-inbody
import { splitOnWhitespace } from '@x/html-core/ascii';
import { BLOCKS, RAW_TEXT, SKIPS_NEWLINE, VOID } from '@x/html-core/elements';
import { MATH_INTEGRATION_POINTS } from '@x/html-core/parsing';
import { keysIn } from '../policy/keys.js';
import { MATHML_ELEMENTS, SVG_ELEMENTS } from '../policy/standard.js';

/** What the open elements mean to the next start tag. */
export const enum In {
  Nothing = 0,
  // What the parent holds.
  Body = 1 << 0,
  Table = 1 << 1,
  ColumnGroup = 1 << 2,
  RowGroup = 1 << 3,
  Row = 1 << 4,
  Svg = 1 << 5,
  Math = 1 << 6,
  Heading = 1 << 7,
  Ruby = 1 << 8,
  // Ancestors that some start tags would close.
  Paragraph = 1 << 9,
  Link = 1 << 10,
  ListItem = 1 << 11,
  Definition = 1 << 12,

  TableStructure = Table | ColumnGroup | RowGroup | Row,
  Item = ListItem | Definition,
  Ancestors = Paragraph | Link | Item,
}

/** An element is read back as written where `needs` holds and nothing of `closes` does. */
export interface Nesting {
  needs: In;
  closes: In;
  /** What holds inside it. */
  opens: In;
  /** The ancestors that a start tag inside it cannot close. */
  shields: In;
}

export type Gap = '' | ' ' | '\n';

export interface Shape extends Nesting {
  /** `<name` */
  opening: string;
  startTag: string;
  /** Empty for a void element. */
  endTag: string;
  isRawText: boolean;
  skipsNewline: boolean;
  /** What keeps the words inside it apart from those around it. Empty for an inline element. */
  gap: Gap;
}

/** Forms, templates, raw text and whatever else has no row below: their output is parsed again. */
const UNCERTAIN: Nesting = {
  needs: In.Nothing,
  closes: In.Nothing,
  opens: In.Nothing,
  shields: In.Nothing,
};

export const NESTING: ReadonlyMap<string, Nesting> = /* @__PURE__ */ nestingTable();

export function nestingOf(key: string): Nesting {
  return NESTING.get(key) ?? UNCERTAIN;
}

export function shapeOf(key: string, tagName: string): Shape {
  const { needs, closes, opens, shields } = nestingOf(key);
  return {
    needs,
    closes,
    opens,
    shields,
    opening: `<${tagName}`,
    startTag: `<${tagName}>`,
    endTag: VOID.has(key) ? '' : `</${tagName}>`,
    isRawText: RAW_TEXT.has(key),
    skipsNewline: SKIPS_NEWLINE.has(key),
    gap: gapOf(key),
  };
}

function gapOf(key: string): Gap {
  // Without its tags, ten squared must not become 102.
  if (key === 'td' || key === 'th' || key === 'svg text' || key === 'math mn') return ' ';
  return BLOCKS.has(key) || key === 'tr' || key === 'br' ? '\n' : '';
}

/** A row may be stricter than the parser, which only costs time. A later row replaces an earlier. */
function nestingTable(): Map<string, Nesting> {
  const html = splitOnWhitespace;
  const inline = { needs: In.Body, opens: In.Body };
  const block = { ...inline, closes: In.Paragraph };
  const cell = { opens: In.Body, shields: In.Paragraph | In.Item };
  const rows: [string[], Partial<Nesting>][] = [
    [html('abbr b bdi bdo big br cite code data del dfn em font i img ins kbd label mark'), inline],
    [html('picture q s samp small source span strike strong sub sup time tt u var wbr'), inline],
    [html('area audio input map track video'), inline],
    [html('a'), { ...inline, closes: In.Link, opens: In.Body | In.Link }],
    [html('ruby'), { ...inline, opens: In.Body | In.Ruby }],
    [html('rp rt'), { ...inline, needs: In.Ruby }],
    [html('title'), { needs: In.Body }],

    [html('address article aside center details div figcaption figure footer header'), block],
    [html('hgroup hr main nav pre search section summary'), block],
    [html('blockquote dl menu ol ul'), { ...block, shields: In.Item }],
    [html('p'), { ...block, opens: In.Body | In.Paragraph }],
    [
      html('h1 h2 h3 h4 h5 h6'),
      { ...block, closes: In.Paragraph | In.Heading, opens: In.Body | In.Heading },
    ],
    [html('li'), { ...block, closes: In.Paragraph | In.ListItem, opens: In.Body | In.ListItem }],
    [
      html('dd dt'),
      { ...block, closes: In.Paragraph | In.Definition, opens: In.Body | In.Definition },
    ],

    [html('table'), { ...block, opens: In.Table }],
    [html('caption'), { ...cell, needs: In.Table }],
    [html('colgroup'), { needs: In.Table, opens: In.ColumnGroup }],
    [html('col'), { needs: In.ColumnGroup }],
    [html('tbody tfoot thead'), { needs: In.Table, opens: In.RowGroup }],
    [html('tr'), { needs: In.RowGroup, opens: In.Row }],
    [html('td th'), { ...cell, needs: In.Row }],

    // Elements inside an integration point are left uncertain.
    [keysIn('svg', Object.keys(SVG_ELEMENTS).join(' ')), { needs: In.Svg, opens: In.Svg }],
    [keysIn('svg', 'svg'), { needs: In.Body | In.Svg, opens: In.Svg }],
    [keysIn('svg', 'desc foreignObject title'), { needs: In.Svg }],
    [keysIn('math', Object.keys(MATHML_ELEMENTS).join(' ')), { needs: In.Math, opens: In.Math }],
    [keysIn('math', 'annotation menclose none'), { needs: In.Math, opens: In.Math }],
    [keysIn('math', 'math'), { needs: In.Body | In.Math, opens: In.Math }],
    [keysIn('math', [...MATH_INTEGRATION_POINTS].join(' ')), { needs: In.Math }],
  ];
  return new Map(rows.flatMap(([keys, row]) => keys.map((key) => [key, { ...UNCERTAIN, ...row }])));
}
