import type { EndTagToken } from '@x/html-tokenizer';
import { adoptionAgency } from '../builder/adoption-agency.js';
import type { Builder } from '../builder/builder.js';
import { closeElement, matchOtherEndTag } from '../builder/closing.js';
import { insertImplied, reconstructFormatting } from '../builder/insertion.js';
import { Mode, Step } from '../builder/mode.js';
import { Is, Tag } from '../builder/tags.js';
import { ignoreEndTag } from './common.js';
import { formEndTag } from './in-body-forms.js';
import { templateEndTag } from './in-head.js';

const HEADINGS = [Tag.H1, Tag.H2, Tag.H3, Tag.H4, Tag.H5, Tag.H6];

/** https://html.spec.whatwg.org/#parsing-main-inbody */
export function inBodyEndTag(b: Builder, token: EndTagToken, tag: Tag): Step {
  const { open } = b;
  // biome-ignore format: rows of tags read like the standard's lists
  switch (tag) {
    case Tag.Template:
      return templateEndTag(b, token);
    case Tag.Body: case Tag.Html:
      return endOfBody(b, token, tag);
    case Tag.Address: case Tag.Article: case Tag.Aside: case Tag.Blockquote: case Tag.Button:
    case Tag.Center: case Tag.Dd: case Tag.Details: case Tag.Dialog: case Tag.Dir: case Tag.Div:
    case Tag.Dl: case Tag.Dt: case Tag.Fieldset: case Tag.Figcaption: case Tag.Figure:
    case Tag.Footer: case Tag.Header: case Tag.Hgroup: case Tag.Listing: case Tag.Main:
    case Tag.Menu: case Tag.Nav: case Tag.Ol: case Tag.Pre: case Tag.Search: case Tag.Section:
    case Tag.Select: case Tag.Summary: case Tag.Ul:
      closeElement(b, open.inScope(tag), token);
      break;
    case Tag.Form:
      formEndTag(b, token);
      break;
    case Tag.P:
      if (!closeElement(b, open.inButtonScope(tag), token)) open.close(insertImplied(b, 'p'), token);
      break;
    case Tag.Li:
      closeElement(b, open.inListItemScope(tag), token);
      break;
    case Tag.H1: case Tag.H2: case Tag.H3: case Tag.H4: case Tag.H5: case Tag.H6:
      heading(b, token, tag);
      break;
    case Tag.A: case Tag.B: case Tag.Big: case Tag.Code: case Tag.Em: case Tag.Font: case Tag.I:
    case Tag.Nobr: case Tag.S: case Tag.Small: case Tag.Strike: case Tag.Strong: case Tag.Tt:
    case Tag.U:
      adoptionAgency(b, token, tag);
      break;
    case Tag.Applet: case Tag.Marquee: case Tag.Object:
      if (closeElement(b, open.inScope(tag), token)) b.formatting.clearToMarker();
      break;
    case Tag.Br:
      lineBreak(b, token);
      break;
    default:
      closeElement(b, matchOtherEndTag(b, tag), token);
  }
  return Step.Done;
}

function endOfBody(b: Builder, token: EndTagToken, tag: Tag): Step {
  const body = b.open.inScope(Tag.Body);
  if (body === undefined) return ignoreEndTag(b, token);
  b.errors?.unclosedInside(body);
  if (tag === Tag.Body) {
    b.noteEndTag(body, token);
    return b.switchTo(Mode.AfterBody);
  }
  b.noteEndTag(body, { start: token.start, end: token.start });
  return b.reprocessIn(Mode.AfterBody);
}

/** The end tag of any heading closes any other. */
function heading(b: Builder, token: EndTagToken, tag: Tag): void {
  const match = b.open.reach(b.open.topmostOf(HEADINGS), Is.ScopeBoundary);
  if (match !== undefined && match.tag !== tag) b.errors?.strayEndTag(token);
  closeElement(b, match, token);
}

/** `</br>` is read as `<br>`. */
function lineBreak(b: Builder, token: EndTagToken): void {
  b.errors?.strayEndTag(token);
  reconstructFormatting(b);
  b.open.close(insertImplied(b, 'br'), token);
  b.framesetOk = false;
}
