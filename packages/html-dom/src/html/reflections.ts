// Each interface of HTML's elements: which elements have it, and which attributes it reflects.
// https://html.spec.whatwg.org/#element-interfaces
import {
  action,
  baseUrl,
  count,
  crossOrigin,
  flag,
  inputSize,
  integer,
  keyword,
  legacyText,
  lengthLimit,
  preload,
  type Reflections,
  span,
  text,
  textOrNull,
  tokens,
  url,
} from './reflect.js';

/** Those of every element, in any namespace. */
export const OF_ELEMENTS: Reflections = {
  'id className slot': text,
  classList: tokens,
  [`role ariaAtomic ariaAutoComplete ariaBrailleLabel ariaBrailleRoleDescription ariaBusy
    ariaChecked ariaColCount ariaColIndex ariaColIndexText ariaColSpan ariaCurrent ariaDescription
    ariaDisabled ariaExpanded ariaHasPopup ariaHidden ariaInvalid ariaKeyShortcuts ariaLabel
    ariaLevel ariaLive ariaModal ariaMultiLine ariaMultiSelectable ariaOrientation ariaPlaceholder
    ariaPosInSet ariaPressed ariaReadOnly ariaRelevant ariaRequired ariaRoleDescription ariaRowCount
    ariaRowIndex ariaRowIndexText ariaRowSpan ariaSelected ariaSetSize ariaSort ariaValueMax
    ariaValueMin ariaValueNow ariaValueText`]: textOrNull,
};

/** Those of every HTML element. */
export const OF_HTML_ELEMENTS: Reflections = {
  'title lang accessKey': text,
  'autofocus inert': flag,
  dir: keyword('ltr rtl auto'),
  enterKeyHint: keyword('enter done go next previous search send'),
  inputMode: keyword('none text tel url email numeric decimal search'),
};

/** The elements that have no interface but `HTMLElement`. */
export const PLAIN_ELEMENTS = `abbr acronym address article aside b basefont bdi bdo big center cite
  code dd dfn dt em figcaption figure footer header hgroup i kbd main mark nav nobr noembed noframes
  noscript plaintext rb rp rt rtc ruby s samp search section small strike strong sub summary sup tt
  u var wbr`;

const ENCODINGS = 'application/x-www-form-urlencoded multipart/form-data text/plain';
const DEFAULT_ENCODING = 'application/x-www-form-urlencoded';

export const inputType = keyword(
  `hidden text search tel url email password date month week time datetime-local number range color
  checkbox radio file submit image reset button`,
  'text',
);

const align = text;
const loading = keyword('lazy eager', 'auto');
const fetchPriority = keyword('high low auto', 'auto');
const referrerPolicy = keyword(`no-referrer no-referrer-when-downgrade same-origin origin
  strict-origin origin-when-cross-origin strict-origin-when-cross-origin unsafe-url`);

const link = {
  'target download ping rel coords shape': text,
  href: url,
  relList: tokens,
  referrerPolicy,
};
const fetched = { crossOrigin, fetchPriority, referrerPolicy };
const control = { name: text, disabled: flag };
const typedInto = {
  'placeholder dirName autocomplete': text,
  'readOnly required': flag,
  'maxLength minLength': lengthLimit,
};
const submitter = {
  formAction: action,
  formEnctype: keyword(ENCODINGS, '', DEFAULT_ENCODING),
  formMethod: keyword('get post dialog', '', 'get'),
  formNoValidate: flag,
  formTarget: text,
};
const tablePart = { 'align ch chOff vAlign': text };
const frame = {
  'src longDesc': url,
  'name scrolling frameBorder': text,
  'marginHeight marginWidth': legacyText,
};

export const OF_MEDIA: Reflections = {
  src: url,
  'autoplay loop controls defaultMuted': flag,
  preload,
  crossOrigin,
};

/** By the middle of the interface's name, such as `Anchor` for `HTMLAnchorElement`. */
export const INTERFACES: Record<string, [elements: string, reflections?: Reflections]> = {
  Anchor: ['a', { ...link, 'hreflang type charset name rev': text }],
  Area: ['area', { ...link, alt: text, noHref: flag }],
  Audio: ['audio'],
  Base: ['base', { href: baseUrl, target: text }],
  Body: ['body', { 'text link vLink aLink bgColor': legacyText, background: text }],
  BR: ['br', { clear: text }],
  Button: [
    'button',
    { ...control, ...submitter, value: text, type: keyword('submit reset button', 'submit') },
  ],
  Canvas: ['canvas', { width: count(300), height: count(150) }],
  Data: ['data', { value: text }],
  DataList: ['datalist'],
  Details: ['details', { name: text, open: flag }],
  Dialog: ['dialog', { open: flag }],
  Directory: ['dir', { compact: flag }],
  Div: ['div', { align }],
  DList: ['dl', { compact: flag }],
  Embed: ['embed', { src: url, 'type width height align name': text }],
  FieldSet: ['fieldset', control],
  Font: ['font', { color: legacyText, 'face size': text }],
  Form: [
    'form',
    {
      action,
      'acceptCharset name target rel': text,
      'enctype encoding': keyword(ENCODINGS, DEFAULT_ENCODING),
      autocomplete: keyword('on off', 'on'),
      method: keyword('get post dialog', 'get'),
      noValidate: flag,
      relList: tokens,
    },
  ],
  Frame: ['frame', { ...frame, noResize: flag }],
  FrameSet: ['frameset', { 'cols rows': text }],
  Head: ['head'],
  Heading: ['h1 h2 h3 h4 h5 h6', { align }],
  HR: ['hr', { 'align color size width': text, noShade: flag }],
  Html: ['html', { version: text }],
  IFrame: [
    'iframe',
    {
      ...frame,
      'srcdoc allow width height align': text,
      allowFullscreen: flag,
      sandbox: tokens,
      loading,
      referrerPolicy,
    },
  ],
  Image: [
    'img',
    {
      ...fetched,
      'src lowsrc longDesc': url,
      'alt srcset sizes useMap name align': text,
      'width height hspace vspace': count(),
      border: legacyText,
      decoding: keyword('sync async auto', 'auto'),
      isMap: flag,
      loading,
    },
  ],
  Input: [
    'input',
    {
      ...control,
      ...submitter,
      ...typedInto,
      'accept alt max min pattern step defaultValue align useMap': text,
      'defaultChecked multiple': flag,
      size: inputSize,
      src: url,
      type: inputType,
    },
  ],
  Label: ['label', { htmlFor: text }],
  Legend: ['legend', { align }],
  LI: ['li', { value: integer(0), type: text }],
  Link: [
    'link',
    {
      ...fetched,
      'rel media integrity hreflang type imageSrcset imageSizes charset rev target': text,
      'relList sizes': tokens,
      as: keyword('fetch audio font image script style track video'),
      disabled: flag,
      href: url,
    },
  ],
  Map: ['map', { name: text }],
  Marquee: [
    'marquee',
    { 'behavior bgColor direction height width': text, 'hspace vspace': count() },
  ],
  Menu: ['menu', { compact: flag }],
  Meta: ['meta', { 'name httpEquiv content media scheme': text }],
  Meter: ['meter'],
  Mod: ['ins del', { cite: url, dateTime: text }],
  Object: [
    'object',
    {
      'data codeBase': url,
      'type name width height align archive code standby codeType useMap': text,
      'hspace vspace': count(),
      border: legacyText,
      declare: flag,
    },
  ],
  OList: ['ol', { 'reversed compact': flag, start: integer(1), type: text }],
  OptGroup: ['optgroup', { disabled: flag, label: text }],
  Option: ['option', { 'disabled defaultSelected': flag }],
  Output: ['output', { name: text }],
  Paragraph: ['p', { align }],
  Param: ['param', { 'name value type valueType': text }],
  Picture: ['picture'],
  Pre: ['pre listing xmp', { width: integer(0) }],
  Progress: ['progress'],
  Quote: ['blockquote q', { cite: url }],
  Script: [
    'script',
    {
      ...fetched,
      src: url,
      'type integrity charset event htmlFor': text,
      'async defer noModule': flag,
    },
  ],
  Select: ['select', { ...control, autocomplete: text, 'multiple required': flag, size: count() }],
  SelectedContent: ['selectedcontent'],
  Slot: ['slot', { name: text }],
  Source: ['source', { src: url, 'type srcset sizes media': text, 'width height': count() }],
  Span: ['span'],
  Style: ['style', { 'media type': text }],
  Table: [
    'table',
    {
      'align border frame rules summary width': text,
      'bgColor cellPadding cellSpacing': legacyText,
    },
  ],
  TableCaption: ['caption', { align }],
  TableCell: [
    'td th',
    {
      ...tablePart,
      'headers abbr axis height width': text,
      bgColor: legacyText,
      colSpan: span(1, 1000),
      noWrap: flag,
      rowSpan: span(0, 65_534),
      scope: keyword('row col rowgroup colgroup'),
    },
  ],
  TableCol: ['col colgroup', { ...tablePart, span: span(1, 1000), width: text }],
  TableRow: ['tr', { ...tablePart, bgColor: legacyText }],
  TableSection: ['thead tbody tfoot', tablePart],
  Template: ['template', { shadowRootMode: keyword('open closed') }],
  TextArea: [
    'textarea',
    { ...control, ...typedInto, cols: count(20, 1), rows: count(2, 1), wrap: text },
  ],
  Time: ['time', { dateTime: text }],
  Title: ['title'],
  Track: [
    'track',
    {
      kind: keyword('subtitles captions descriptions chapters metadata', 'subtitles', 'metadata'),
      'srclang label': text,
      default: flag,
      src: url,
    },
  ],
  UList: ['ul', { compact: flag, type: text }],
  Video: ['video', { 'width height': count(), poster: url, playsInline: flag }],
};
