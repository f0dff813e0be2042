import { asciiLowerCase } from '@x/html-core/ascii';
import type { Content, ContentOptions, DocumentEnd, EndTag } from '../types.js';
import { Token } from './token.js';

export class RewrittenEndTag extends Token implements EndTag {
  constructor(
    private readonly original: string,
    public newName: string | null,
  ) {
    super();
  }

  get name(): string {
    return asciiLowerCase(this.newName ?? this.original);
  }

  set name(name: string) {
    this.checkIsLive();
    this.newName = checkTagName(name);
  }
}

export class RewrittenDocumentEnd extends Token implements DocumentEnd {
  append(content: Content, options?: ContentOptions): this {
    return this.before(content, options);
  }
}

export function checkTagName(name: string): string {
  if (/^[a-z][^\0\t\n\f\r />]*$/i.test(name)) return String(name);
  throw new TypeError(
    `${JSON.stringify(name)} is no tag name. One starts with a letter, and has no space, / or >.`,
  );
}
