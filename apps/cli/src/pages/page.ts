import { HtmlDecoderStream, readContentType } from '@x/html-encoding';
import {
  type LoadedPage,
  type LoadOptions,
  load,
  type Notice,
  type NoticeCode,
  type PageSource,
  readSource,
} from '@x/html-load';
import { inFlags } from '../errors.js';
import { type Content, peek, readChunks, readWhole } from '../input/bytes.js';
import { XHTML } from '../input/extensions.js';
import type { Input } from '../input/inputs.js';
import type { PageOptions } from './options.js';

/** The notices that are worth a warning. The others say how a page was read right. */
const WARNED_OF: NoticeCode[] = ['invalid-bytes', 'looks-like-xhtml', 'not-html'];

/** A page that has been read whole, but not parsed. */
export interface Source extends PageSource, Content<Uint8Array> {
  encoding: string;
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

/** One page, as a command sees it: its name and URL, and the ways to read it. Use one of them, once. */
export class Page {
  readonly report = emptyReport();
  readonly name: string;
  readonly url: string | undefined;
  /** Whether a flag or its type says so, as a browser would need. */
  readonly isXhtml: boolean;
  private readonly options: LoadOptions;

  constructor(
    readonly input: Input,
    options: PageOptions,
  ) {
    const { name, url, contentType } = input;
    const { encoding, defaultEncoding, force, xhtml, scripting, limits } = options;
    const context = options.context ?? (options.fragment ? 'template' : undefined);
    this.name = name;
    this.url = url;
    this.isXhtml = xhtml ?? readContentType(contentType ?? '')?.type === XHTML;
    const decoding = { contentType, encoding, defaultEncoding };
    this.options = { url, force, ...decoding, context, xhtml, scripting, limits };
  }

  /** The tree of the page, read as what it is. */
  async load(): Promise<LoadedPage & { encoding: string }> {
    const { bytes } = await this.readBytes();
    return this.heed(load(bytes, this.options));
  }

  /** The text of the page, and how `load` would parse it. */
  async read(options: LoadOptions = {}): Promise<Source> {
    const content = await this.readBytes();
    return { ...content, ...this.heed(readSource(content.bytes, { ...this.options, ...options })) };
  }

  /** The tree of what `read` gave, as `load` would have made it. */
  parse({ text }: Source): LoadedPage['document'] {
    return load(text, { ...this.options, force: true }).document;
  }

  /** Takes back a warning that `read` gave, and that turns out not to apply. */
  withdraw({ notices }: Source, code: NoticeCode): void {
    const message = inFlags(notices.find((notice) => notice.code === code)?.message ?? '');
    this.report.warnings = this.report.warnings.filter((warning) => warning !== message);
  }

  /** The text in chunks, each read only when the last has been dealt with. */
  async *stream(): AsyncGenerator<string> {
    const { bytes } = await readChunks(this.input);
    const { head, chunks } = await peek(bytes, ({ length }) => length > 0);
    // The start shows whether this is HTML. It may end in the middle of a character or a tag.
    this.warn(readSource(head, this.options).notices.filter(({ code }) => code === 'not-html'));
    const { contentType, encoding, defaultEncoding } = this.options;
    const decoder = new HtmlDecoderStream({ contentType, encoding, defaultEncoding });
    yield* ReadableStream.from(chunks).pipeThrough(decoder);
    if (!decoder.hasInvalidBytes || this.report.warnings.length > 0) return;
    const advice = 'If the page is in another encoding, name it with --encoding.';
    this.report.warnings.push(`Some bytes are not valid ${decoder.encoding}. ${advice}`);
  }

  private readBytes(): Promise<Content<Uint8Array>> {
    return readWhole(this.input, this.options.limits?.maxInputSize);
  }

  /** Bytes always have an encoding. */
  private heed<Read extends Omit<LoadedPage, 'document'>>(read: Read): Read & { encoding: string } {
    this.warn(read.notices);
    return read as Read & { encoding: string };
  }

  private warn(notices: Notice[]): void {
    for (const { code, message } of notices) {
      if (WARNED_OF.includes(code)) this.report.warnings.push(inFlags(message));
    }
  }
}
