// Finds the file that a static server would send for a URL.
import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { decodeBytes } from '@x/percent';

/** A path in the folder, with `/` between its names, and a character for each of their bytes. */
export type SitePath = string;

export type Lookup = { file: SitePath } | { problem: string };

type Listing = Map<string, 'file' | 'folder' | 'outside'>;

const INDEXES = ['index.html', 'index.htm'];

/** Reads each folder's names once, and compares them itself, since some systems ignore case. */
export class SiteFiles {
  private readonly root: string;
  private readonly listings = new Map<SitePath, Listing>();
  private readonly spellings = new Map<Listing, Map<string, string>>();

  constructor(folder: string) {
    this.root = realpathSync(folder, 'latin1');
    if (!statSync(folder).isDirectory()) throw new TypeError("Pass the site's folder, not a file.");
  }

  /**
   * `path` is a URL's, from the site's root and without a first slash. A server would also send a
   * page for the URL of an image or a script, but that is no use to the browser.
   */
  find(path: string, mayBePage: boolean): Lookup {
    const names = path.includes('%') ? path.split('/').map(unescapeName) : path.split('/');
    const last = names.pop() as string;
    let folder = '';
    for (const name of names.filter(Boolean)) {
      if (this.list(folder).get(name) !== 'folder') return this.missing(folder, name);
      folder += `${name}/`;
    }
    if (last !== '') {
      const listing = this.list(folder);
      const tried = mayBePage ? [last, `${last}.html`] : [last];
      const name = tried.find((each) => listing.get(each) === 'file');
      if (name !== undefined) return { file: folder + name };
      if (listing.get(last) !== 'folder') return this.missing(folder, last);
      folder += `${last}/`;
    }
    if (!mayBePage) return { problem: 'is a folder, not a file' };
    const index = INDEXES.find((name) => this.list(folder).get(name) === 'file');
    return index ? { file: folder + index } : { problem: 'is a folder with no index.html' };
  }

  /** Every page, sorted by path. Links to folders are not followed, since they can form a loop. */
  pages(onError: (folder: SitePath, error: unknown) => void): SitePath[] {
    const pages: SitePath[] = [];
    const folders = [''];
    for (const folder of folders) {
      try {
        for (const entry of this.entriesOf(folder)) {
          const path = folder + entry.name;
          if (entry.isDirectory()) folders.push(`${path}/`);
          else if (isPage(path) && this.isFile(path)) pages.push(path);
        }
      } catch (error) {
        onError(folder, error);
      }
    }
    return pages.sort();
  }

  /** Where a file of the site is on this machine. */
  locate(path: SitePath): Buffer {
    return Buffer.from(this.root + sep + path, 'latin1');
  }

  private missing(folder: SitePath, name: string): Lookup {
    const listing = this.list(folder);
    if (listing.get(name) === 'outside') return { problem: 'leads out of the folder' };
    let spellings = this.spellings.get(listing);
    if (spellings === undefined) {
      spellings = new Map(Array.from(listing.keys(), (each) => [fold(each), each]));
      this.spellings.set(listing, spellings);
    }
    const near = spellings.get(fold(name)) ?? spellings.get(fold(`${name}.html`));
    const isRespelled = near !== undefined && near !== name && near !== `${name}.html`;
    return {
      problem: `leads to no file${isRespelled ? `: the name is spelled "${show(near)}"` : ''}`,
    };
  }

  private list(folder: SitePath): Listing {
    let listing = this.listings.get(folder);
    if (listing === undefined) {
      listing = new Map();
      for (const entry of this.entriesOf(folder)) {
        const kind = this.kindOf(entry, folder);
        if (kind !== null) listing.set(entry.name, kind);
      }
      this.listings.set(folder, listing);
    }
    return listing;
  }

  private entriesOf(folder: SitePath): Dirent[] {
    return readdirSync(this.locate(folder), { withFileTypes: true, encoding: 'latin1' });
  }

  private isFile(path: SitePath): boolean {
    return statSync(this.locate(path), { throwIfNoEntry: false })?.isFile() === true;
  }

  /** Null for a link that leads nowhere. */
  private kindOf(entry: Dirent, folder: SitePath): 'file' | 'folder' | 'outside' | null {
    if (!entry.isSymbolicLink()) return entry.isDirectory() ? 'folder' : 'file';
    const path = this.locate(folder + entry.name);
    try {
      const real = realpathSync.native(path, 'latin1');
      if (!`${real}${sep}`.startsWith(this.root + sep)) return 'outside';
      return statSync(path).isDirectory() ? 'folder' : 'file';
    } catch {
      return null;
    }
  }
}

export function isPage(path: SitePath): boolean {
  return /\.(?:html?|xhtml|xht)$/i.test(path);
}

export function unescapeName(name: string): string {
  return Buffer.from(decodeBytes(name)).toString('latin1');
}

export function show(path: SitePath): string {
  return Buffer.from(path, 'latin1').toString();
}

/** Equal for names that macOS or Windows would take for one another. */
function fold(name: string): string {
  return show(name).normalize().toLowerCase();
}
