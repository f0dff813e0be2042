import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Pages that are measured together. */
export interface PageSet {
  name: string;
  paths: string[];
  pages: string[];
  /** The size of all the files. */
  bytes: number;
}

/** The saved pages, in the shared folder beside the repository or at TAGSIFT_SHARED. */
export function defaultFolder(): string {
  const besideRepository = fileURLToPath(new URL('../../../../shared', import.meta.url));
  return resolve(process.env.TAGSIFT_SHARED || besideRepository, 'pages');
}

/** One set for the pages in the folder itself, if it has any, and one for each subfolder's. */
export function loadPageSets(folder: string): PageSet[] {
  const subfolders = list(folder, false).filter((path) => statSync(path).isDirectory());
  const sets = [loadSet(folder, false), ...subfolders.map((path) => loadSet(path, true))];
  const withPages = sets.filter(({ bytes }) => bytes > 0);
  if (withPages.length === 0) throw new Error(`There are no .html or .htm pages in ${folder}.`);
  return withPages;
}

function loadSet(folder: string, recursive: boolean): PageSet {
  const paths = list(folder, recursive).filter(
    (path) => /\.html?$/i.test(path) && statSync(path).isFile(),
  );
  const files = paths.map((path) => readFileSync(path));
  return {
    name: basename(resolve(folder)),
    paths,
    pages: files.map((file) => new TextDecoder().decode(file)),
    bytes: files.reduce((sum, file) => sum + file.length, 0),
  };
}

function list(folder: string, recursive: boolean): string[] {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name));
}
