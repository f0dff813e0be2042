import { createReadStream, readFileSync } from 'node:fs';
import {
  type Document,
  type Fragment,
  LimitError,
  type ParseError,
  parse,
  parseFragment,
} from '@x/html-ast';
import { type DecodedHtml, decodeHtml, HtmlDecoderStream } from '@x/html-encoding';
import type { Input } from './inputs.js';
import type { PageOptions } from './options.js';

const DEFAULT_MAX_INPUT_SIZE = 256 * 2 ** 20;

/** A page that has been read whole. */
export interface Source extends DecodedHtml {
  bytes: Uint8Array;
}

/** One input, as a command sees it: the ways to read it, and what there is to say about it. */
export class Page {
  /** What the command found or changed here, for its summary. */
  count = 0;
  warning: string | null = null;

  constructor(
    readonly input: Input,
    private readonly options: PageOptions,
  ) {}

  async read(): Promise<Source> {
    const bytes = await this.readBytes();
    const decoded = decodeHtml(bytes, { encoding: this.options.encoding });
    this.checkDecoding(decoded);
    return { ...decoded, bytes };
  }

  parse({ text }: Source, onError?: (error: ParseError) => void): Document | Fragment {
    const { fragment, context, scripting } = this.options;
    const options = { context, scripting, onError, limits: this.options };
    return fragment ? parseFragment(text, options) : parse(text, options);
  }

  /** The text in chunks, each read only when the last has been dealt with. */
  async *stream(): AsyncGenerator<string> {
    const decoder = new HtmlDecoderStream({ encoding: this.options.encoding });
    yield* ReadableStream.from(this.chunks()).pipeThrough(decoder);
    this.checkDecoding(decoder);
  }

  private async readBytes(): Promise<Uint8Array> {
    const { path, size } = this.input;
    if (path !== null && size !== null) {
      this.checkSize(size);
      return readFileSync(Buffer.from(path));
    }
    const chunks: Uint8Array[] = [];
    let total = 0;
    for await (const chunk of this.chunks()) {
      total += chunk.length;
      this.checkSize(total);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  private chunks(): AsyncIterable<Uint8Array> {
    const { path } = this.input;
    return path === null ? process.stdin : createReadStream(Buffer.from(path));
  }

  private checkSize(size: number): void {
    const { maxInputSize = DEFAULT_MAX_INPUT_SIZE } = this.options;
    if (size <= maxInputSize) return;
    throw new LimitError('The page has too many bytes', 'maxInputSize', maxInputSize);
  }

  private checkDecoding({ encoding, hasInvalidBytes }: DecodedHtml | HtmlDecoderStream): void {
    if (!hasInvalidBytes) return;
    this.warning = `some bytes are not valid ${encoding}. If the page is in another encoding, name it with --encoding.`;
  }
}
