import { type Document, type Fragment, type ParseError, parse, parseFragment } from '@x/html-ast';
import {
  type DecodedHtml,
  type DecodeOptions,
  decodeHtml,
  HtmlDecoderStream,
} from '@x/html-encoding';
import {
  type Content,
  DEFAULT_MAX_INPUT_SIZE,
  peek,
  readChunks,
  readWhole,
} from '../input/bytes.js';
import { XHTML } from '../input/extensions.js';
import type { Input } from '../input/inputs.js';
import { refuseMhtml, whyNotText, xmlWarning } from '../input/not-html.js';
import { xhtmlWarning } from '../input/xhtml.js';
import type { PageOptions } from './options.js';

/** A page that has been read whole. */
export interface Source extends DecodedHtml, Content<Uint8Array> {
  /** Why it is not text, if it is not. */
  notText: string | null;
}

/** What there is to say about a page, once a command has worked on it. */
export interface Report {
  /** What the command found or changed here, for its summary. */
  count: number;
  warnings: string[];
  /** A line for stderr that is no warning. */
  note: string | null;
  /** The new content of the file. Only the main thread writes files. */
  replacement: Uint8Array | null;
  /** What the task's `collect` is to get, as JSON, which keeps no part of the page alive. */
  findings: string | null;
}

export function emptyReport(): Report {
  return { count: 0, warnings: [], note: null, replacement: null, findings: null };
}

/** One page, as a command sees it: its name and address, and the ways to read it. */
export class Page {
  readonly report = emptyReport();
  readonly name: string;
  readonly url: string | undefined;
  readonly isXhtml: boolean;
  readonly decodeOptions: DecodeOptions;
  private kind: 'html' | 'xml' | 'binary' = 'html';

  constructor(
    readonly input: Input,
    private readonly options: PageOptions,
  ) {
    const { name, url, contentType } = input;
    const { encoding, defaultEncoding, xhtml = false } = options;
    this.name = name;
    this.url = url;
    this.isXhtml = xhtml || contentType?.toLowerCase().startsWith(XHTML) === true;
    this.decodeOptions = { encoding, contentType, defaultEncoding };
  }

  /** `check` may throw for input that the command cannot use, before there is any warning of it. */
  async read(check?: (source: Source) => void): Promise<Source> {
    const { maxInputSize = DEFAULT_MAX_INPUT_SIZE } = this.options.limits ?? {};
    const content = await readWhole(this.input, maxInputSize);
    const decoded = decodeHtml(content.bytes, this.decodeOptions);
    const source = { ...content, ...decoded, notText: whyNotText(content.bytes, decoded.text) };
    check?.(source);
    this.checkKind(source.text, source.notText);
    this.checkDecoding(decoded);
    return source;
  }

  parse({ text }: Source, onError?: (error: ParseError) => void): Document | Fragment {
    const { fragment, context, scripting } = this.options;
    const options = {
      scripting,
      xhtml: this.isXhtml,
      onError,
      limits: this.options.limits,
    };
    const root = fragment ? parseFragment(text, { ...options, context }) : parse(text, options);
    this.checkTree(root, text);
    return root;
  }

  /** Warns if the tree is not what the author of the page meant. */
  checkTree(root: Document | Fragment, text: string): void {
    if (this.kind === 'html' && !this.isXhtml) this.warn(xhtmlWarning(root, text));
  }

  /** The text in chunks, each read only when the last has been dealt with. */
  async *stream(): AsyncGenerator<string> {
    const { head, chunks } = await peek(
      (await readChunks(this.input)).bytes,
      ({ length }) => length > 0,
    );
    const decoder = new HtmlDecoderStream(this.decodeOptions);
    let isFirst = true;
    for await (const text of ReadableStream.from(chunks).pipeThrough(decoder)) {
      if (isFirst) this.checkKind(text, whyNotText(head, text));
      isFirst = false;
      yield text;
    }
    this.checkDecoding(decoder);
  }

  private checkKind(text: string, notText: string | null): void {
    refuseMhtml(text);
    const warning = notText ?? xmlWarning(text);
    if (warning !== null) this.kind = notText === null ? 'xml' : 'binary';
    this.warn(warning);
  }

  private checkDecoding(decoded: DecodedHtml | HtmlDecoderStream): void {
    if (!decoded.hasInvalidBytes || this.kind === 'binary') return;
    const advice =
      decoded.reason === 'default'
        ? 'The page names no encoding: give one with --default-encoding, or --encoding for every page.'
        : 'If the page is in another encoding, name it with --encoding.';
    this.warn(`some bytes are not valid ${decoded.encoding}. ${advice}`);
  }

  private warn(warning: string | null): void {
    if (warning !== null) this.report.warnings.push(warning);
  }
}
