import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { describeError } from '../errors.js';
import { fail, warn } from '../output.js';

/** Where one page comes from. */
export interface Input {
  /** What to call it in results and messages. */
  name: string;
  /** Null for stdin, and bytes for a name that is not UTF-8, as old mirrors of sites have. */
  path: string | Uint8Array | null;
  /** Null for a stream, such as stdin or a named pipe. */
  size: number | null;
}

export interface Inputs {
  inputs: Input[];
  /** Whether the arguments could mean several pages, so that results should name theirs. */
  areSeveral: boolean;
}

const STDIN: Input = { name: '<stdin>', path: null, size: null };

/** The pages that the arguments mean. What cannot be read is reported and left out. */
export function findInputs(args: string[]): Inputs {
  if (args.indexOf('-') !== args.lastIndexOf('-')) throw new Error('"-" can be given only once.');
  let areSeveral = args.length > 1;
  const inputs = (args.length > 0 ? args : ['-']).flatMap((path) => {
    if (path === '-') return [STDIN];
    return attempt(path, () => {
      const stats = statSync(path);
      if (!stats.isDirectory())
        return [{ name: path, path, size: stats.isFile() ? stats.size : null }];
      areSeveral = true;
      const pages = pagesUnder(Buffer.from(path)).sort(Buffer.compare).flatMap(fileAt);
      if (pages.length === 0) warn(`${path}: there is no .html or .htm file in this folder`);
      return pages;
    });
  });
  return { inputs, areSeveral };
}

/** Links to folders are not followed, since they can form a loop. */
function pagesUnder(folder: Buffer): Buffer[] {
  const prefix = /[/]$/.test(`${folder}`) ? folder : Buffer.concat([folder, Buffer.from(sep)]);
  return attempt(folder, () => entriesOf(folder)).flatMap((entry) => {
    const path = Buffer.concat([prefix, Buffer.from(entry.name, 'latin1')]);
    if (entry.isDirectory()) return pagesUnder(path);
    return /\.html?$/i.test(entry.name) ? [path] : [];
  });
}

/** In Latin-1, a name keeps its bytes whatever they are. */
function entriesOf(folder: Buffer): Dirent[] {
  return readdirSync(folder, { withFileTypes: true, encoding: 'latin1' });
}

function fileAt(path: Buffer): Input[] {
  const name = path.toString();
  return attempt(name, () => {
    const stats = statSync(path);
    return stats.isFile() ? [{ name, path: isUtf8(path) ? name : path, size: stats.size }] : [];
  });
}

/** Leaves out a file's other names, so that a change is not made to it twice. */
export function distinctFiles(inputs: Input[]): Input[] {
  const seen = new Set<string>();
  return inputs.flatMap((input) =>
    attempt(input.name, () => {
      if (input.path === null || input.size === null) return [input];
      const realPath = realpathSync.native(Buffer.from(input.path), 'latin1');
      if (seen.has(realPath)) return [];
      seen.add(realPath);
      return [input];
    }),
  );
}

function attempt<T>(path: string | Buffer, list: () => T[]): T[] {
  try {
    return list();
  } catch (error) {
    const isUrl = /^https?:\/\//i.test(`${path}`);
    fail(`${path}: ${isUrl ? 'download the page first, or pipe it in' : describeError(error)}`);
    return [];
  }
}
