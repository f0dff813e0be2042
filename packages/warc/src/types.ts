/** A stream of bytes, or a list of buffers. */
export type Chunks = AsyncIterable<Uint8Array> | readonly Uint8Array[];

/** One HTML page of an archive. */
export interface ArchivedPage {
  /** Its `WARC-Target-URI`. */
  url: string | null;
  /** The HTTP status. Null for a page that was stored without one, as in a `resource` record. */
  status: number | null;
  /** Its `WARC-Date`, as written. */
  fetchedAt: string | null;
  /** Its `WARC-Record-ID`, as written. */
  recordId: string | null;
  /** Whether the crawler kept only the start. */
  truncated: boolean;
  /** `text/html` or `application/xhtml+xml`, with the charset that the server named. */
  contentType: string;
  /** The body, with chunking and compression undone. */
  bytes: Uint8Array;
}

/** An HTTP status, or a class of them. */
export type Status = number | '2xx' | '3xx' | '4xx' | '5xx';

/** Options of `readWarc`. */
export interface WarcOptions {
  /** The responses to read. The default is `['2xx']`. */
  status?: readonly Status[] | 'all';
  /** Gets each problem as it is found. Without it, the first is thrown after the last page. */
  onProblem?: (problem: Problem) => void;
  limits?: {
    /** How many bytes a page may have, stored or inflated. The default is 256 Mi. */
    maxInputSize?: number;
  };
}

/** Why a record could not be read. With `wrong-length`, it was read all the same. */
export type ProblemCode = 'damaged' | 'too-large' | 'unsupported' | 'wrong-length';

/** Where something starts. */
export interface Place {
  /** In the file, or in its content if `isInflated`. */
  offset: number;
  /** True where no gzip member or zstd frame starts, as in a file that is compressed as a whole. */
  isInflated: boolean;
}

/** Something that is wrong with a record, or with the bytes where one should be. */
export interface Problem extends Place {
  code: ProblemCode;
  message: string;
  /** The record's URL, if that much could be read. */
  url: string | null;
}

/** What became of the records. `records` is the sum of the others. */
export interface Counts {
  records: number;
  pages: number;
  /** Pages that `options.status` leaves out. */
  otherStatus: number;
  /** Responses and resources such as images and scripts, and those that have no body. */
  notHtml: number;
  /** Records which only say that a URL gave the same content as before. */
  revisits: number;
  /** Requests, metadata and other records that hold no response. */
  notResponses: number;
  /** Damage that leaves no trace of where its records started counts as one. */
  damaged: number;
  tooLarge: number;
  unsupported: number;
}

/** The pages of an archive, to be iterated once. */
export interface Archive extends AsyncIterable<ArchivedPage> {
  /** Of the records that have been read so far. */
  readonly counts: Readonly<Counts>;
}

/** How an archive is stored. `readWarc` refuses the last two. */
export type WarcFormat = 'plain' | 'gzip' | 'zstd' | 'zstd-dictionary' | 'wacz';
