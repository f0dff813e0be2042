import {
  type OpenedElement,
  parseFragment,
  type Span,
  TreeFollower,
  type TreeListener,
} from '@x/html-ast';
import { OPTIONAL_END, SKIPS_NEWLINE, VOID } from '@x/html-core/elements';
import type { Tag } from '@x/html-style/selectors';
import type { DoctypeToken } from '@x/html-tokenizer';
import { type Codec, NON_ASCII } from '../encoding/codec.js';
import { joinRules, type Rule, type Rules } from '../rules.js';
import type { Page } from '../selectors/compile.js';
import type { Source } from '../source.js';
import type { RewriterOptions } from '../types.js';
import type { Event } from './events.js';
import { Frame, IN_MARKUP, type Place, placeInside } from './frame.js';
import { leadingNewline } from './newline.js';
import { TextCutter } from './text-cutter.js';

const DOCUMENT: OpenedElement = {
  tagName: '',
  namespace: 'html',
  attributes: [],
  origin: 'implied',
  start: 0,
  contentStart: 0,
};

const MARKUP_START = /^<(?:[a-z!?]|\/.)/is;
const IN_CDATA: Place = { mode: 'cdata', name: '' };
const CDATA_OPENER = '<![CDATA[';
const CDATA_CLOSER = ']]>';

/** Follows the tree builder, matches each element, and lists the events that handlers want. */
export class Reader implements TreeListener<Frame>, Page {
  readonly events: Event[] = [];
  private readonly follower: TreeFollower<Frame>;
  private readonly document = new Frame(DOCUMENT, DOCUMENT, null);
  private current = this.document;
  private readonly texts: TextCutter;
  private cutAt: number | null = null;
  private readonly rest: Event[] = [];
  private readonly scripting: boolean;
  private readonly decode: boolean;
  private readonly wantsAllText: boolean;
  /** Where the content of the last `<pre>` or its like starts. */
  private newlineAt = -1;

  constructor(
    private readonly rules: Rules,
    private readonly source: Source,
    private readonly codec: Codec,
    { scripting = true, decode = false, limits = {} }: RewriterOptions,
  ) {
    this.follower = new TreeFollower(this, { scripting, limits });
    this.texts = new TextCutter(source, codec, this.events);
    this.scripting = scripting;
    this.decode = decode;
    this.wantsAllText = rules.ofDocument.some(({ text }) => text);
  }

  get quirks(): boolean {
    return this.follower.mode === 'quirks';
  }

  /** No later event will start before this. */
  get offset(): number {
    return this.cutAt ?? this.texts.run?.start ?? this.follower.offset;
  }

  write(chunk: string): void {
    this.follower.write(chunk);
    if (this.texts.run?.end !== this.follower.offset) this.texts.finish();
  }

  /**
   * If the page is cut off in a tag or a comment, its elements end before that, since anything
   * written after it would become part of it. `offset` then stays there until `takeUpRest`.
   */
  end(): void {
    const { follower, events } = this;
    const last = follower.offset;
    const isCut =
      this.current.place === IN_MARKUP && MARKUP_START.test(this.source.slice(last, last + 3));
    follower.end();
    this.texts.finish();
    if (!isCut) return;
    this.cutAt = last;
    for (const event of events.splice(0)) {
      if (event.type === 'open' || event.type === 'close')
        events.push({ ...event, start: last, end: last });
      else (event.start < last || event.end === last ? events : this.rest).push(event);
    }
  }

  takeUpRest(): void {
    this.cutAt = null;
    this.events.push(...this.rest);
  }

  onOpen(element: OpenedElement, parent: Frame | null): Frame {
    const frame = new Frame(element, this.tagOf(element), parent ?? this.document);
    this.match(frame);

    const { tagName: name, namespace, origin, start, contentStart } = element;
    // What implies a `<br>` is `</br>`, which stands for its start tag.
    const end =
      origin === 'implied' && name === 'br' ? this.source.endOfTagAt(start) : contentStart;
    if (namespace === 'html') {
      frame.place = placeInside(name, this.scripting);
      frame.skipsNewline = SKIPS_NEWLINE.has(name);
      if (frame.skipsNewline) this.newlineAt = end;
    }
    if (frame.rules.length > 0 || frame.skipsNewline) this.add({ type: 'open', start, end, frame });
    this.current = frame;
    return frame;
  }

  onClose(frame: Frame, { start, end }: Span): void {
    this.current = frame.parent as Frame;
    if (frame.hasEnded) return;
    frame.hasEnded = true;
    const isWritten = start < end;
    frame.isEmpty = !isWritten && this.isEmpty(frame.element, end);
    if (frame.rules.length > 0 || !(isWritten || frame.isEmpty)) {
      this.add({ type: 'close', start, end, frame });
    }
  }

  /** To its author, `</body>` ends the body, and the paragraph or item that is left open in it. */
  onEarlyEndTag(frame: Frame, span: Span): void {
    if (frame.hasEnded) return;
    const { current } = this;
    let inner = current;
    for (
      ;
      inner !== frame && OPTIONAL_END.has(inner.element.tagName);
      inner = inner.parent as Frame
    ) {
      this.onClose(inner, { start: span.start, end: span.start });
    }
    this.onClose(frame, span);
    this.current = current;
  }

  onMove(frame: Frame): void {
    this.current = frame;
  }

  onText({ start, end }: Span, parent: Frame | null): void {
    const frame = parent ?? this.document;
    if (frame.scope.length === 0 && !this.wantsAllText) return;
    if (start === this.newlineAt && this.decode) {
      start += leadingNewline(this.source.slice(start, end)).length;
      if (start === end) return;
    }
    const written = frame.element.namespace === 'html' ? '' : this.source.slice(start, end);
    if (!written.startsWith(CDATA_OPENER)) {
      this.texts.add(start, end, frame, frame.place);
      return;
    }
    const closer = written.endsWith(CDATA_CLOSER) ? CDATA_CLOSER.length : 0;
    this.texts.add(start + CDATA_OPENER.length, end - closer, frame, IN_CDATA);
    this.texts.finish();
  }

  onComment({ start, end }: Span, parent: Frame | null): void {
    this.add({ type: 'comment', start, end, frame: parent ?? this.document });
  }

  onProcessingInstruction(span: Span, parent: Frame | null): void {
    this.onComment(span, parent);
  }

  onDoctype({ name, publicId, systemId, start, end }: DoctypeToken): void {
    // The tokenizer has put U+FFFD, which is no byte, for each U+0000.
    const read = (part: string | null) =>
      part?.replace(/[^\ufffd]+/g, (view) => this.codec.decode(view)) ?? null;
    const doctype = { name: read(name), publicId: read(publicId), systemId: read(systemId) };
    this.add({ type: 'doctype', start, end, doctype });
  }

  /** Finds the rules that get an element, and those that get what is in it. */
  private match(frame: Frame): void {
    const { selectors, ofElements } = this.rules;
    let offered: Rule[] | undefined;
    let scoped: Rule[] | undefined;
    selectors.enter(frame, this);
    for (const rule of ofElements) {
      if (!rule.test(frame, this)) continue;
      const { handlers } = rule;
      if (handlers.element && isOffered(frame.element, rule.names)) offered = pushed(offered, rule);
      if (handlers.text || handlers.comments) scoped = pushed(scoped, rule);
    }
    selectors.pass(frame, this);
    const { scope } = frame.parent as Frame;
    frame.scope = scoped ? joinRules(scope, scoped) : scope;
    if (offered) frame.rules = offered;
  }

  private add(event: Event): void {
    this.texts.finish();
    this.events.push(event);
  }

  private isEmpty({ tagName, namespace, contentStart }: OpenedElement, end: number): boolean {
    if (namespace === 'html') return VOID.has(tagName);
    return end === contentStart && this.source.slice(end - 2, end) === '/>';
  }

  /** The parser saw bytes for characters. Where a selector could tell, it reads the tag again. */
  private tagOf(element: OpenedElement): Tag {
    const isTold = this.rules.selectors.readsNonAscii || this.codec.hidesAscii;
    if (!isTold || element.origin !== 'source') return element;
    const view = this.source.slice(element.start, element.contentStart);
    const text = this.codec.decode(view);
    if (text === view) return element;
    const { tagName, namespace } = element;
    // Under another name, since a fragment has no place for a `<body>`.
    const context = { html: 'div', svg: 'svg svg', math: 'math math' }[namespace];
    const [read] = parseFragment(`<x${text.slice(1)}`, { context }).children as Tag[];
    const { attributes, tagName: name } = read as Tag;
    return { tagName: NON_ASCII.test(tagName) ? name.slice(1) : tagName, namespace, attributes };
  }
}

/** Most elements match nothing, so a list is only made for the first rule. */
function pushed(rules: Rule[] | undefined, rule: Rule): Rule[] {
  if (rules === undefined) return [rule];
  rules.push(rule);
  return rules;
}

/**
 * An implied element goes only to a rule that names it, so that `*` adds no tags to a fragment. A
 * copy of a formatting element goes to none, since it takes over what was made of its original.
 */
function isOffered({ origin, tagName }: OpenedElement, names: string[]): boolean {
  return origin === 'source' || (origin === 'implied' && names.includes(tagName));
}
