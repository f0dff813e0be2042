import type { EndTagToken, StartTagToken } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { closeElement } from '../builder/closing.js';
import {
  insertElement,
  insertText,
  insertTextElement,
  insertVoidElement,
} from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { Tag } from '../builder/tags.js';
import { leaveTemplate, openTemplate } from '../builder/templates.js';
import { belongsInHead, ignore, ignoreEndTag, impliesBody, repeatedHtmlTag } from './common.js';

/** https://html.spec.whatwg.org/#parsing-main-inhead */
export function inHead(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'text') {
    if (consumeWhitespace(b, token, insertText)) return Step.Done;
  } else if (token.type === 'startTag') {
    if (belongsInHead(tag)) return headStartTag(b, token, tag);
    if (tag === Tag.Noscript) return noscriptStartTag(b, token);
    if (tag === Tag.Html) return repeatedHtmlTag(b, token);
    if (tag === Tag.Head) return ignore(b, 'inside <head>');
  } else if (token.type === 'endTag') {
    if (tag === Tag.Template) return templateEndTag(b, token);
    if (tag === Tag.Head) {
      b.open.popWith(token);
      return b.switchTo(Mode.AfterHead);
    }
    if (!impliesBody(tag)) return ignoreEndTag(b, token);
  }

  b.open.pop();
  return b.reprocessIn(Mode.AfterHead);
}

/** Processes a start tag for which `belongsInHead` holds, in whatever mode. */
export function headStartTag(b: Builder, token: StartTagToken, tag: Tag): Step {
  switch (tag) {
    case Tag.Title:
      insertTextElement(b, token, tag, 'rcdata');
      break;
    case Tag.Noframes:
    case Tag.Style:
      insertTextElement(b, token, tag, 'rawtext');
      break;
    case Tag.Script:
      insertTextElement(b, token, tag, 'script');
      break;
    case Tag.Template:
      openTemplate(b, token);
      break;
    default:
      insertVoidElement(b, token);
  }
  return Step.Done;
}

/** Processes `</template>`, in whatever mode. */
export function templateEndTag(b: Builder, token: EndTagToken): Step {
  if (closeElement(b, b.open.topmost(Tag.Template), token)) leaveTemplate(b);
  return Step.Done;
}

function noscriptStartTag(b: Builder, token: StartTagToken): Step {
  if (b.root.scripting) {
    insertTextElement(b, token, Tag.Noscript, 'rawtext');
    return Step.Done;
  }
  insertElement(b, token, Tag.Noscript);
  return b.switchTo(Mode.InHeadNoscript);
}
