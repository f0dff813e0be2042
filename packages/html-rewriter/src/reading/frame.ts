import type { OpenedElement } from '@x/html-ast';
import { textModeOf } from '@x/html-core/parsing';
import type { Tag } from '@x/html-style/selectors';
import type { TextMode } from '@x/html-tokenizer';
import type { Rule } from '../rules.js';
import { Position } from '../selectors/position.js';
import type { RewrittenElement } from '../tokens/element.js';

/** How what is written at some point is read. `name` is that of the element whose end tag ends it. */
export interface Place {
  mode: TextMode | 'cdata';
  name: string;
}

export const IN_MARKUP: Place = { mode: 'data', name: '' };

/** The place inside an HTML element. */
export function placeInside(name: string, scripting: boolean): Place {
  const mode = name === 'noscript' && scripting ? 'rawtext' : textModeOf(name);
  return mode === 'data' ? IN_MARKUP : { mode, name };
}

export const NO_RULES: readonly Rule[] = [];

/** An open element. */
export class Frame extends Position {
  readonly depth: number;
  /** The rules whose `element` handler gets it. */
  rules = NO_RULES;
  /** The rules with a `text` or `comments` handler that it or an ancestor matches. */
  scope = NO_RULES;
  /** What its content is. */
  place = IN_MARKUP;
  /** A newline directly after its start tag is not part of its text. */
  skipsNewline = false;
  /** It is void, or closes itself. */
  isEmpty = false;
  hasEnded = false;
  /** What handlers have made of it. */
  edits: RewrittenElement | null = null;

  constructor(
    readonly element: OpenedElement,
    tag: Tag,
    override readonly parent: Frame | null,
  ) {
    super(tag, parent);
    this.depth = parent === null ? 0 : parent.depth + 1;
  }
}
