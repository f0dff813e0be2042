import type { Span } from '@x/html-core/spans';

export type { Span };

/** An attribute, with its name in lower case and its value decoded. */
export interface Attribute {
  name: string;
  value: string;
}

/** `<a href="/docs">`. Of attributes that share a name, only the first is listed. */
export interface StartTagToken extends Span {
  type: 'startTag';
  tagName: string;
  attributes: Attribute[];
  selfClosing: boolean;
}

/** `</a>` */
export interface EndTagToken extends Span {
  type: 'endTag';
  tagName: string;
}

/** A whole run of text, or one CDATA section, with references and newlines decoded. */
export interface TextToken extends Span {
  type: 'text';
  text: string;
}

/** `<!-- text -->`, or malformed markup that the standard reads as a comment. */
export interface CommentToken extends Span {
  type: 'comment';
  text: string;
}

/** `<!DOCTYPE html>`. A part that was not written is null. */
export interface DoctypeToken extends Span {
  type: 'doctype';
  name: string | null;
  publicId: string | null;
  systemId: string | null;
  forceQuirks: boolean;
}

/** `<?target data?>` */
export interface ProcessingInstructionToken extends Span {
  type: 'processingInstruction';
  target: string;
  data: string;
}

/** Any token. Tokens are safe to keep. */
export type Token =
  | StartTagToken
  | EndTagToken
  | TextToken
  | CommentToken
  | DoctypeToken
  | ProcessingInstructionToken;

/** How the text after a start tag is read. */
export type TextMode = 'data' | 'rcdata' | 'rawtext' | 'script' | 'plaintext';

/** Receives tokens as they are completed. */
export interface TokenHandler {
  /** False promises not to use a token after the call, so that its object can serve again. */
  readonly keepsTokens?: boolean;
  /** May say how to read what follows. Return nothing to let the tokenizer choose. */
  // biome-ignore lint/suspicious/noConfusingVoidType: `undefined` would reject a plain void method
  onStartTag?(token: StartTagToken): TextMode | void;
  onEndTag?(token: EndTagToken): void;
  onText?(token: TextToken): void;
  onComment?(token: CommentToken): void;
  onDoctype?(token: DoctypeToken): void;
  onProcessingInstruction?(token: ProcessingInstructionToken): void;
  onEnd?(): void;
  /** Decides whether `<![CDATA[` opens a section. Text before it has been delivered. */
  inForeignContent?(): boolean;
}

/** A mistake in the markup. Parsing goes on, as in a browser. */
export interface ParseError extends Span {
  /** Stable, so that programs can filter on it. */
  code: string;
  /** For people; the wording may change. */
  message: string;
  /** A second place that explains the error, such as a start tag that is never closed. */
  related: Span | null;
}

/** Options of `tokenize`, `Tokenizer` and `TokenizerStream`. */
export interface TokenizerOptions {
  /** How to read the start of the input. The default is `'data'`. */
  initialMode?: TextMode | 'cdata';
  /** The element whose end tag ends an initial `'rcdata'`, `'rawtext'` or `'script'` mode. */
  lastStartTag?: string;
  /** Read CDATA sections as text everywhere, and no raw text after `<x/>`. The default is false. */
  xhtml?: boolean;
  /** Receives errors in source order, each before the token it belongs to. */
  onError?: (error: ParseError) => void;
  limits?: {
    /** The longest unfinished token held between chunks. The default is 64 Mi characters. */
    maxTokenLength?: number;
    /** Attributes written in one tag, and for `tokenize` in all. The default is 2,000,000. */
    maxAttributes?: number;
  };
}
