import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { listShared, missingShared, sharedPath } from '@x/test-support/shared';
import { sample } from './statistics.js';
import type { Settings, Workload } from './suite.js';

/** Pages that are measured together. */
export interface PageSet extends Workload {
  paths: string[];
}

/** One set for the pages in the folder itself, if it has any, and one for each subfolder's. */
export function pageSets({ folder }: Settings): PageSet[] {
  const missing = folder === undefined && missingShared(['pages']);
  if (missing) throw new Error(`Name a folder of pages: there is ${missing}.`);
  const top = folder ?? sharedPath('pages');
  const subfolders = list(top, false).filter((path) => statSync(path).isDirectory());
  const sets = [loadSet(top, false), ...subfolders.map((path) => loadSet(path, true))];
  const withPages = sets.filter(({ inputs }) => inputs.some(Boolean));
  if (withPages.length === 0) throw new Error(`There are no .html or .htm pages in ${top}.`);
  return withPages;
}

/** A dozen pages of each set, for a peer that would take minutes over all of them. */
export function fewPages(settings: Settings): Workload[] {
  return pageSets(settings).map(({ name, inputs }) => ({ name, inputs: sample(inputs, 12) }));
}

/**
 * A sample of each set of the pages that are labelled for content extraction. No speed work was
 * fitted to them. There are none if the user names a folder, or does not have them.
 */
export async function otherPageSets({ folder }: Settings, count: number): Promise<Workload[]> {
  if (folder !== undefined || missingShared(['extraction'])) return [];
  const { decodeHtml } = await import('@x/html-encoding');
  return ['mixed', 'multilingual'].map((name) => {
    const pages = join('extraction', name, 'pages');
    const files = sample(listShared(pages, '.html.gz'), count).map((file) =>
      gunzipSync(readFileSync(sharedPath(pages, file))),
    );
    return { name, inputs: files.map((bytes) => decodeHtml(bytes).text) };
  });
}

/** All the inputs as one workload, or none if there are none. */
export function merged(name: string, workloads: Workload[]): Workload[] {
  return workloads.length > 0 ? [{ name, inputs: workloads.flatMap(({ inputs }) => inputs) }] : [];
}

function loadSet(folder: string, recursive: boolean): PageSet {
  const paths = list(folder, recursive).filter(
    (path) => /\.html?$/i.test(path) && statSync(path).isFile(),
  );
  const inputs = paths.map((path) => new TextDecoder().decode(readFileSync(path)));
  return { name: basename(resolve(folder)), paths, inputs };
}

function list(folder: string, recursive: boolean): string[] {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name));
}
