// What the policies that come with the package keep.
import { NAMESPACES } from '@x/html-core/namespaces';
import type { PolicyConfig, PolicyName } from './config.js';
import { mailLook } from './mail.js';
import { elementsOf, MATHML_ELEMENTS, standard } from './standard.js';

const SCHEMES = ['http', 'https', 'mailto', 'tel'];

/** Each part extends the one before. They are functions, so that a policy costs nothing until it is used. */
export const PRESETS: Record<PolicyName, () => PolicyConfig[]> = {
  standard: () => [standard()],
  content: () => [prose(), articleParts()],
  mail: () => [prose(), mailLook(), { schemes: [...SCHEMES, 'cid'] }],
  basic: () => [basic()],
  text: () => [text()],
};

function prose(): PolicyConfig {
  return {
    elements: [
      ...elementsOf({
        'address article aside footer h1 h2 h3 h4 h5 h6 header hgroup main nav section': '',
        'dd div dl dt figcaption figure hr menu p pre summary ul': '',
        'abbr b bdi bdo br cite code dfn em i kbd mark rp rt ruby s samp small span strong': '',
        'strike sub sup u var wbr': '',
        'caption picture table tbody tfoot thead tr': '',
        a: 'href hreflang name',
        'blockquote q': 'cite',
        'col colgroup': 'span',
        'data li': 'value',
        'del ins': 'cite datetime',
        details: 'open',
        img: 'alt height loading sizes src srcset width',
        ol: 'reversed start type',
        source: 'height media sizes srcset type width',
        td: 'align colspan headers rowspan',
        th: 'abbr align colspan headers rowspan scope',
        time: 'datetime',
      }),
      ...elementsOf(formulas(), NAMESPACES.math),
    ],
    attributes: ['dir', 'hidden', 'id', 'lang', 'title'],
    unknownElements: 'unwrap',
    idPrefix: 'user-content-',
    schemes: SCHEMES,
  };
}

/** Without links, colours, or the offsets that could move a part over the page around it. */
function formulas(): Record<string, string> {
  const { mover, munder, munderover, mtd } = MATHML_ELEMENTS;
  return {
    'maction merror mlabeledtr mmultiscripts mpadded mphantom mprescripts mroot mrow msqrt': '',
    'msub msubsup msup mtr none semantics': '',
    'mi mn ms mtext': 'mathvariant',
    annotation: 'encoding',
    math: 'alttext display',
    menclose: 'notation',
    mfenced: 'close open separators',
    mfrac: 'linethickness',
    mo: 'fence form largeop mathvariant movablelimits separator stretchy symmetric',
    mspace: 'width',
    mstyle: 'displaystyle mathvariant',
    mtable: 'columnalign',
    mover,
    munder,
    munderover,
    mtd,
  };
}

function articleParts(): PolicyConfig {
  return {
    elements: elementsOf({
      audio: 'controls loop src',
      source: 'src',
      track: 'default kind label src srclang',
      video: 'controls height loop muted playsinline poster src width',
    }),
    classes: { code: ['language-*'], pre: ['language-*'] },
    checkboxes: true,
  };
}

function basic(): PolicyConfig {
  return {
    elements: elementsOf({
      'b blockquote br code del em i li p pre q s strike strong sub sup u ul': '',
      a: 'href title',
      ol: 'start',
    }),
    attributes: [],
    forcedAttributes: { a: { rel: 'nofollow ugc noopener' } },
    unknownElements: 'unwrap',
    schemes: SCHEMES,
  };
}

function text(): PolicyConfig {
  // The schemes are for policies that extend this one.
  return { elements: [], attributes: [], unknownElements: 'unwrap', schemes: SCHEMES };
}

/** What is in these is not the words of the page, so `unknownElements` does not unwrap them. */
// biome-ignore format: a row for each namespace
export const WORDLESS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  'datalist', 'noembed', 'noframes', 'noscript', 'select', 'style', 'template', 'textarea', 'title',
  'svg defs', 'svg desc', 'svg metadata', 'svg style', 'svg symbol', 'svg title',
  'math annotation', 'math annotation-xml', 'math mphantom', 'math style',
]);
