import type { Attribute, EndTagToken, StartTagToken, TextToken } from './types.js';

/** Makes the three frequent kinds of token: each time anew, or by refilling the last one. */
export class TokenMaker {
  private lastStartTag: StartTagToken | null = null;
  private lastEndTag: EndTagToken | null = null;
  private lastText: TextToken | null = null;

  constructor(private readonly reuses: boolean) {}

  startTag(
    tagName: string,
    attributes: Attribute[],
    selfClosing: boolean,
    start: number,
    end: number,
  ): StartTagToken {
    let token = this.lastStartTag;
    if (token === null) {
      token = { type: 'startTag', tagName, attributes, selfClosing, start, end };
      if (this.reuses) this.lastStartTag = token;
      return token;
    }
    token.tagName = tagName;
    token.attributes = attributes;
    token.selfClosing = selfClosing;
    token.start = start;
    token.end = end;
    return token;
  }

  endTag(tagName: string, start: number, end: number): EndTagToken {
    let token = this.lastEndTag;
    if (token === null) {
      token = { type: 'endTag', tagName, start, end };
      if (this.reuses) this.lastEndTag = token;
      return token;
    }
    token.tagName = tagName;
    token.start = start;
    token.end = end;
    return token;
  }

  text(text: string, start: number, end: number): TextToken {
    let token = this.lastText;
    if (token === null) {
      token = { type: 'text', text, start, end };
      if (this.reuses) this.lastText = token;
      return token;
    }
    token.text = text;
    token.start = start;
    token.end = end;
    return token;
  }
}
