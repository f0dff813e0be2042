// Turns the arguments of a command into the list of its inputs.
import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { ArchivedPage } from '@x/warc';
import { describeError } from '../errors.js';
import { fail, warn } from '../output.js';
import { contentTypeOf } from './extensions.js';
import { createFilter, type Filter, type FilterOptions } from './filter.js';

/** Where one page comes from. It is plain data, so that it can be sent to a worker thread. */
export interface Input {
  /** What to call it in results and messages. */
  name: string;
  /** The URL of the page, if that is known. */
  url: string | undefined;
  /** What it is said to be, in the form of a `Content-Type` header. */
  contentType: string | null;
  /** Null for stdin, and bytes for a name that is not UTF-8, as old mirrors of sites have. */
  path: string | Uint8Array | null;
  /** The argument that led to it, if that is a folder. */
  folder?: string;
  /** Null for a stream, such as stdin or a named pipe. */
  size: number | null;
  /** A page of an archive, or the whole of a small file, from when its turn comes until it is done with. */
  bytes?: Uint8Array;
  /** Set once it is known whether this is a web archive. */
  archive?: { isCompressed: boolean } | null;
  /** Set for a page of an archive, which has no path. */
  record?: {
    /** What to call it in messages, with its archive. */
    place: string;
    capture: Pick<ArchivedPage, 'status' | 'fetchedAt' | 'recordId' | 'truncated'>;
  };
  /** Set for what stands in for a problem of an archive, so that it is reported in its turn. */
  problem?: string;
}

export interface Inputs {
  inputs: Input[];
  /** Whether the arguments could mean several pages, so that results should name theirs. */
  areSeveral: boolean;
}

export interface InputOptions extends FilterOptions {
  /** The URL of a file, or the one that a folder is served at. */
  base?: string;
}

/** The pages that the arguments mean. What cannot be read is reported and left out. */
export async function findInputs(args: string[], options: InputOptions): Promise<Inputs> {
  if (args.indexOf('-') !== args.lastIndexOf('-')) throw new Error('"-" can be given only once.');
  const filter = await createFilter(options);
  const urlOf = await createUrls(options.base);
  const url = options.base;
  let areSeveral = args.length > 1;
  const inputs = (args.length > 0 ? args : ['-']).flatMap((path): Input[] => {
    if (path === '-') return [{ name: '<stdin>', url, contentType: null, path: null, size: null }];
    return attempt(path, () => {
      const stats = statSync(path);
      if (!stats.isDirectory()) {
        const size = stats.isFile() ? stats.size : null;
        return [{ name: path, url, contentType: contentTypeOf(path), path, size }];
      }
      areSeveral = true;
      const folder = Buffer.from(asFolder(path));
      const pages = filesUnder(folder, folder.length, filter)
        .sort(Buffer.compare)
        .flatMap((file) => fileAt(file, urlOf(file.subarray(folder.length))));
      if (pages.length === 0) warn(`${path}: ${filter.whyNone}`);
      return pages.map((page): Input => ({ ...page, folder: path }));
    });
  });
  return { inputs, areSeveral };
}

/** What the names of a folder's files start with. */
export function asFolder(path: string): string {
  return path.endsWith('/') || path.endsWith(sep) ? path : path + sep;
}

/**
 * `folder` ends in a separator, and its first `rootLength` bytes are the argument that led to it.
 * Links to folders are not followed, since they can form a loop.
 */
function filesUnder(folder: Buffer, rootLength: number, filter: Filter): Buffer[] {
  return attempt(folder, () => entriesOf(folder)).flatMap((entry) => {
    const path = Buffer.concat([folder, Buffer.from(entry.name, 'latin1')]);
    const place = { whole: path.toString(), inFolder: path.toString('utf8', rootLength) };
    if (!entry.isDirectory()) return filter.takesFile(place) ? [path] : [];
    if (!filter.entersFolder(place)) return [];
    return filesUnder(Buffer.concat([path, Buffer.from(sep)]), rootLength, filter);
  });
}

/** In Latin-1, a name keeps its bytes whatever they are. */
function entriesOf(folder: Buffer): Dirent[] {
  return readdirSync(folder, { withFileTypes: true, encoding: 'latin1' });
}

function fileAt(bytes: Buffer, url: string | undefined): Input[] {
  const name = bytes.toString();
  return attempt(name, () => {
    const stats = statSync(bytes);
    if (!stats.isFile()) return [];
    const path = isUtf8(bytes) ? name : bytes;
    return [{ name, url, contentType: contentTypeOf(name), path, size: stats.size }];
  });
}

/** A file's URL is its path in the folder, escaped, and resolved against the base. */
async function createUrls(base: string | undefined) {
  if (base === undefined) return () => undefined;
  const { encode, sets } = await import('@x/percent');
  const set = sets.path.add(sep === '/' ? '%\\' : '%');
  // The dot keeps a name with a colon from being read as a scheme.
  return (path: Uint8Array) => URL.parse(`./${encode(path, set)}`, base)?.href ?? base;
}

/** What `list` gives, or nothing if it fails, which is reported under `path`. */
export function attempt<T>(path: string | Buffer, list: () => T[]): T[] {
  try {
    return list();
  } catch (error) {
    const isUrl = /^https?:\/\//i.test(`${path}`);
    fail(`${path}: ${isUrl ? 'download the page first, or pipe it in' : describeError(error)}`);
    return [];
  }
}
