import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// The same number of steps up from here and from the dist/ of an app that inlines this.
const repository = fileURLToPath(new URL('../../..', import.meta.url));
const besideRepository = join(repository, '../shared');
const downloaded = join(repository, '.shared');

/** A path in the folder of public suites and saved pages, which is not part of the repository. */
export function sharedPath(...parts: string[]): string {
  const found = existsSync(join(besideRepository, 'conformance')) ? besideRepository : downloaded;
  return resolve(process.env.TAGSIFT_SHARED || found, ...parts);
}

/** Why these parts of the shared folder cannot be used, or null if they can. */
export function missingShared(folders = ['conformance', 'pages']): string | null {
  const missing = folders.find((folder) => !existsSync(sharedPath(folder)));
  return missing ? `no ${missing}/ in ${sharedPath()} (see docs/conformance.md)` : null;
}

/** The text of a UTF-8 file in the shared folder, with its newlines as they are. */
export function readShared(...parts: string[]): string {
  return readFileSync(sharedPath(...parts), 'utf8');
}

/** The sorted names of the files with this ending in, or anywhere under, a shared folder. */
export function listShared(folder: string, ending: string): string[] {
  return readdirSync(sharedPath(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .sort();
}

/** A saved web page. */
export interface SavedPage {
  /** Its path under pages/, such as `modern/wikipedia.html`. */
  name: string;
  path: string;
  html: string;
}

/** Every saved page, decoded as a browser decodes UTF-8: without its byte order mark. */
export function loadPages(): SavedPage[] {
  return listShared('pages', '.html').map((name) => {
    const path = join(sharedPath('pages'), name);
    return { name, path, html: new TextDecoder().decode(readFileSync(path)) };
  });
}
