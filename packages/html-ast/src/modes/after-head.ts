import type { Element } from '@x/html-core/nodes';
import type { StartTagToken } from '@x/html-tokenizer';
import type { Builder } from '../builder/builder.js';
import { insertElement, insertImplied, insertText } from '../builder/insertion.js';
import { Mode, type ModeToken, Step } from '../builder/mode.js';
import { consumeWhitespace } from '../builder/split-text.js';
import { flagsOf, Tag } from '../builder/tags.js';
import { belongsInHead, ignore, ignoreEndTag, impliesBody, repeatedHtmlTag } from './common.js';
import { headStartTag } from './in-head.js';

/** https://html.spec.whatwg.org/#the-after-head-insertion-mode */
export function afterHead(b: Builder, token: ModeToken, tag: Tag): Step {
  if (token.type === 'text') {
    if (consumeWhitespace(b, token, insertText)) return Step.Done;
  } else if (token.type === 'startTag') {
    if (belongsInHead(tag)) return backIntoHead(b, token, tag);
    switch (tag) {
      case Tag.Html:
        return repeatedHtmlTag(b, token);
      case Tag.Body:
        insertElement(b, token, tag);
        b.framesetOk = false;
        return b.switchTo(Mode.InBody);
      case Tag.Frameset:
        insertElement(b, token, tag);
        return b.switchTo(Mode.InFrameset);
      case Tag.Head:
        return ignore(b, 'after </head>');
    }
  } else if (token.type === 'endTag' && !impliesBody(tag)) {
    return ignoreEndTag(b, token);
  }

  insertImplied(b, 'body');
  b.framesetOk = true;
  return b.reprocessIn(Mode.InBody);
}

function backIntoHead(b: Builder, token: StartTagToken, tag: Tag): Step {
  b.errors?.misplaced('after </head>');
  const head = b.open.push(b.head as Element, Tag.Head, flagsOf(Tag.Head));
  headStartTag(b, token, tag);
  b.open.remove(head);
  return Step.Done;
}
