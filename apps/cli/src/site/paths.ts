// The names of the files that `--out-dir` writes.
import { basename, sep } from 'node:path';
import { decode } from '@x/percent';
import { asFolder, type Input } from '../input/inputs.js';

const EXTENSION = /\.(?:html?|xhtml|xht)(?:\.gz)?$/i;
/** File systems allow 255 bytes, of which the ending and a number take some. */
const MAX_NAME_BYTES = 240;
/** What some file system refuses, or takes for a separator. */
const UNSAFE = /[\p{Cc}/\\:*?"<>|]|[. ]$/gu;
const DEVICE = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/** A page's path in the folder, with `/` between its names and no `.md` yet. It never leads out. */
export function wantedPath({ name, folder, path, url, record }: Input): string {
  let names: string[];
  if (path === null)
    names = url === undefined ? [record ? 'page' : 'stdin'] : namesOf(new URL(url));
  else
    names =
      folder === undefined ? [basename(name)] : name.slice(asFolder(folder).length).split(sep);
  const file = shorten((names.pop() as string).replace(EXTENSION, '')) || 'index';
  // No folder can then have the name of a file.
  return [...names.map((each) => each.replace(/\.md$/i, '$&_')), file].join('/');
}

function namesOf({ host, pathname, search }: URL): string[] {
  const folders = pathname.split('/').map((name) => decode(name));
  const file = (folders.pop() as string).replace(EXTENSION, '') || 'index';
  return [host, ...folders, file + decode(search)]
    .filter((name) => name !== '')
    .map((name) => shorten(name).replace(UNSAFE, '_').replace(DEVICE, '_'));
}

function shorten(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_NAME_BYTES));
  return name.slice(0, read);
}
