import type { StartTagToken } from '@x/html-tokenizer';
import { adoptionAgency } from '../builder/adoption-agency.js';
import type { Builder } from '../builder/builder.js';
import { closeImplicitly, closeParagraph } from '../builder/closing.js';
import { insertForeignElement } from '../builder/foreign-content.js';
import {
  insertElement,
  insertTextElement,
  insertVoidElement,
  reconstructFormatting,
} from '../builder/insertion.js';
import { Mode } from '../builder/mode.js';
import { Is, Tag } from '../builder/tags.js';
import { detach } from '../tree/attach.js';
import { setEndTag } from '../tree/nodes.js';
import { ignore, mergeAttributes, repeatedHtmlTag } from './common.js';
import {
  buttonStartTag,
  closeOptions,
  formStartTag,
  inputStartTag,
  optionStartTag,
  selectedcontentStartTag,
  selectStartTag,
} from './in-body-forms.js';
import { headStartTag } from './in-head.js';

/** https://html.spec.whatwg.org/#parsing-main-inbody */
export function inBodyStartTag(b: Builder, token: StartTagToken, tag: Tag): void {
  // biome-ignore format: rows of tags read like the standard's lists
  switch (tag) {
    case Tag.Html:
      repeatedHtmlTag(b, token);
      break;
    case Tag.Base: case Tag.Basefont: case Tag.Bgsound: case Tag.Link: case Tag.Meta:
    case Tag.Noframes: case Tag.Script: case Tag.Style: case Tag.Template: case Tag.Title:
      headStartTag(b, token, tag);
      break;
    case Tag.Body:
      repeatedBody(b, token);
      break;
    case Tag.Frameset:
      frameset(b, token);
      break;
    case Tag.Address: case Tag.Article: case Tag.Aside: case Tag.Blockquote: case Tag.Center:
    case Tag.Details: case Tag.Dialog: case Tag.Dir: case Tag.Div: case Tag.Dl: case Tag.Fieldset:
    case Tag.Figcaption: case Tag.Figure: case Tag.Footer: case Tag.Header: case Tag.Hgroup:
    case Tag.Main: case Tag.Menu: case Tag.Nav: case Tag.Ol: case Tag.P: case Tag.Search:
    case Tag.Section: case Tag.Summary: case Tag.Ul:
      closeParagraph(b);
      insertElement(b, token, tag);
      break;
    case Tag.H1: case Tag.H2: case Tag.H3: case Tag.H4: case Tag.H5: case Tag.H6:
      heading(b, token, tag);
      break;
    case Tag.Pre: case Tag.Listing:
      closeParagraph(b);
      insertElement(b, token, tag);
      b.preformattedStart = token.start;
      b.framesetOk = false;
      break;
    case Tag.Form:
      formStartTag(b, token);
      break;
    case Tag.Li: case Tag.Dd: case Tag.Dt:
      listItem(b, token, tag);
      break;
    case Tag.Plaintext:
      closeParagraph(b);
      insertElement(b, token, tag);
      b.textMode = 'plaintext';
      break;
    case Tag.Button:
      buttonStartTag(b, token);
      break;
    case Tag.A: case Tag.B: case Tag.Big: case Tag.Code: case Tag.Em: case Tag.Font: case Tag.I:
    case Tag.Nobr: case Tag.S: case Tag.Small: case Tag.Strike: case Tag.Strong: case Tag.Tt:
    case Tag.U:
      formatting(b, token, tag);
      break;
    case Tag.Applet: case Tag.Marquee: case Tag.Object:
      ordinary(b, token, tag);
      b.formatting.pushMarker();
      b.framesetOk = false;
      break;
    case Tag.Table:
      if (!b.isQuirks) closeParagraph(b);
      insertElement(b, token, tag);
      b.framesetOk = false;
      b.mode = Mode.InTable;
      break;
    case Tag.Area: case Tag.Br: case Tag.Embed: case Tag.Img: case Tag.Keygen: case Tag.Wbr:
      inlineVoid(b, token);
      break;
    case Tag.Image:
      b.errors?.imageTag();
      token.tagName = 'img';
      inlineVoid(b, token);
      break;
    case Tag.Input:
      inputStartTag(b, token);
      break;
    case Tag.Param: case Tag.Source: case Tag.Track:
      insertVoidElement(b, token);
      break;
    case Tag.Hr:
      closeParagraph(b);
      closeOptions(b, tag);
      insertVoidElement(b, token);
      b.framesetOk = false;
      break;
    case Tag.Textarea:
      insertTextElement(b, token, tag, 'rcdata');
      b.preformattedStart = token.start;
      b.framesetOk = false;
      break;
    case Tag.Xmp:
      closeParagraph(b);
      reconstructFormatting(b);
      b.framesetOk = false;
      insertTextElement(b, token, tag, 'rawtext');
      break;
    case Tag.Iframe:
      b.framesetOk = false;
      insertTextElement(b, token, tag, 'rawtext');
      break;
    case Tag.Noembed: case Tag.Noscript:
      if (tag === Tag.Noembed || b.root.scripting) insertTextElement(b, token, tag, 'rawtext');
      else ordinary(b, token, tag);
      break;
    case Tag.Select:
      selectStartTag(b, token);
      break;
    case Tag.Option: case Tag.Optgroup:
      optionStartTag(b, token, tag);
      break;
    case Tag.Selectedcontent:
      selectedcontentStartTag(b, token);
      break;
    case Tag.Rb: case Tag.Rtc: case Tag.Rp: case Tag.Rt:
      rubyPart(b, token, tag);
      break;
    case Tag.Math: case Tag.Svg:
      reconstructFormatting(b);
      insertForeignElement(b, token, tag === Tag.Svg ? 'svg' : 'math');
      break;
    case Tag.Caption: case Tag.Col: case Tag.Colgroup: case Tag.Tbody: case Tag.Td: case Tag.Tfoot:
    case Tag.Th: case Tag.Thead: case Tag.Tr:
      ignore(b, 'outside a <table>');
      break;
    case Tag.Frame: case Tag.Head:
      ignore(b, 'in <body>');
      break;
    default:
      ordinary(b, token, tag);
  }
}

/** "Any other start tag". */
function ordinary(b: Builder, token: StartTagToken, tag: Tag): void {
  reconstructFormatting(b);
  insertElement(b, token, tag);
}

function inlineVoid(b: Builder, token: StartTagToken): void {
  reconstructFormatting(b);
  insertVoidElement(b, token);
  b.framesetOk = false;
}

function repeatedBody(b: Builder, token: StartTagToken): void {
  b.errors?.misplaced('once the body has begun');
  const body = b.open.topmost(Tag.Body);
  if (body === undefined || b.open.topmost(Tag.Template) !== undefined) return;
  b.framesetOk = false;
  mergeAttributes(b, body.element, token);
}

/** A frameset replaces a body that shows nothing yet. */
function frameset(b: Builder, token: StartTagToken): void {
  b.errors?.misplaced('once the body has begun');
  const body = b.open.topmost(Tag.Body);
  if (body === undefined || !b.framesetOk) return;
  detach(body.element);
  b.open.popThrough(body);
  insertElement(b, token, Tag.Frameset);
  b.mode = Mode.InFrameset;
}

function heading(b: Builder, token: StartTagToken, tag: Tag): void {
  closeParagraph(b);
  if (b.open.current.flags & Is.Heading) {
    b.errors?.nested(b.open.current);
    b.open.pop();
  }
  insertElement(b, token, tag);
}

function listItem(b: Builder, token: StartTagToken, tag: Tag): void {
  b.framesetOk = false;
  const { open } = b;
  const item = tag === Tag.Li ? open.topmost(tag) : open.topmostOf([Tag.Dd, Tag.Dt]);
  // In a nested list the current node is the boundary, which spares the general question.
  const isNested = open.current !== item && open.current.flags & Is.ItemBoundary;
  const previous = isNested ? undefined : open.reach(item, Is.ItemBoundary);
  if (previous !== undefined) closeImplicitly(b, previous);
  closeParagraph(b);
  insertElement(b, token, tag);
}

function formatting(b: Builder, token: StartTagToken, tag: Tag): void {
  if (tag === Tag.A) closeLink(b, token);
  reconstructFormatting(b);
  if (tag === Tag.Nobr) closeNobr(b, token);
  b.formatting.push(insertElement(b, token, tag));
}

function closeLink(b: Builder, token: StartTagToken): void {
  const entry = b.formatting.find(Tag.A);
  if (entry === undefined) return;
  b.errors?.nested(entry.open);
  const link = entry.open.element;
  adoptionAgency(b, token, Tag.A);
  // The agency leaves a link alone that is out of scope.
  if (!entry.isListed || entry.open.element !== link) return;
  b.formatting.remove(entry);
  setEndTag(link, token.start, token.start);
  b.open.remove(entry.open);
}

function closeNobr(b: Builder, token: StartTagToken): void {
  const nobr = b.open.inScope(Tag.Nobr);
  if (nobr === undefined) return;
  b.errors?.nested(nobr);
  adoptionAgency(b, token, Tag.Nobr);
  reconstructFormatting(b);
}

function rubyPart(b: Builder, token: StartTagToken, tag: Tag): void {
  const { open } = b;
  if (open.inScope(Tag.Ruby) !== undefined) {
    open.generateImpliedEndTags(tag === Tag.Rp || tag === Tag.Rt ? Tag.Rtc : Tag.None);
    if (open.current.tag !== Tag.Ruby && open.current.tag !== Tag.Rtc)
      b.errors?.nested(open.current);
  }
  insertElement(b, token, tag);
}
