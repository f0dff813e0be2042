import type { Document, Fragment, FragmentOptions, Limits } from '@x/html-ast';
import type { DecodeOptions } from '@x/html-encoding';

/** Options of `load`: its own, and those of `decodeHtml`, `parse` and `parseFragment`. */
export interface LoadOptions
  extends DecodeOptions,
    Omit<FragmentOptions, 'context' | 'xhtml' | 'limits'> {
  /** Read the input as a fragment inside this element, such as `'tr'`. */
  context?: string;
  /** The absolute URL of the page. */
  url?: string | URL | null | undefined;
  /** Read the input even if it is not HTML. */
  force?: boolean | undefined;
  /** Whether `<x/>` is an empty element, and CDATA is text. By default the page decides. */
  xhtml?: boolean | undefined;
  limits?: Limits & {
    /** The most bytes of input, or characters of a string. The default is 256 Mi. */
    maxInputSize?: number;
  };
}

/** A parsed page, and what is known about it. */
export interface LoadedPage {
  /** A fragment if `context` was given, or if the input is table rows without their table. */
  document: Document | Fragment;
  url: string | null;
  /** Spelled as by `document.characterSet`. Null if the input was a string. */
  encoding: string | null;
  notices: Notice[];
}

/** Something that was guessed about a page, or that may be wrong with it. */
export interface Notice {
  /** Stable, so that programs can filter on it. */
  code: NoticeCode;
  /** For people; the wording may change. */
  message: string;
}

/** The first four say what was guessed. The others say that the result may not be what you want. */
export type NoticeCode =
  | 'detected-encoding'
  | 'read-as-xhtml'
  | 'read-as-fragment'
  | 'skipped-in-noscript'
  | 'invalid-bytes'
  | 'looks-like-xhtml'
  | 'not-html'
  | 'http-status';
